<script lang="ts">
  import type { VariantView } from '../backend/bindings';
  import Page from '../design/Page.svelte';

  let { variant }: { variant: VariantView } = $props();
</script>

<Page title={variant.name}>…</Page>
