<script lang="ts">
  import Page from '../design/Page.svelte';
</script>

<Page title="Ninefold">…</Page>
