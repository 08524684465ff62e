<script lang="ts">
  import Page from '../design/Page.svelte';

  let { game }: { game: string } = $props();
</script>

<Page title={game}>…</Page>
