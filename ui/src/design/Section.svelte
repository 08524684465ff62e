<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack">
  <h2>{title}</h2>
  <div class="card stack">{@render children()}</div>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  h2 {
    padding-inline: var(--space-1);
    font-size: var(--text-m);
  }

  .card {
    gap: var(--space-4);
  }
</style>
