<!-- Stands where a list or a count has nothing to show yet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import MarkIcon from '../board/MarkIcon.svelte';

  let { title, note, children }: { title: string; note?: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <span><MarkIcon mark={null} /></span>
  <h2>{title}</h2>
  {#if note}<p class="note">{note}</p>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    justify-items: center;
    width: min(24rem, 100%);
    margin: clamp(0px, 14vh - 50px, 8rem) auto 0;
    text-align: center;
  }

  .empty > * {
    max-width: 100%;
  }

  span {
    --icon: calc(16 * var(--unit));
  }
</style>
