<script lang="ts">
  import type { Player } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';

  let { moves, opener }: { moves: string[]; opener: Player } = $props();

  const plies = $derived(opener === 'first' || moves.length === 0 ? moves : ['…', ...moves]);
  let list = $state<HTMLElement>();

  $effect(() => {
    if (moves.length === 0) return;
    // In the next frame, where measuring the list does not delay the move's own drawing.
    const frame = requestAnimationFrame(() => list?.scrollTo(0, list.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if moves.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ol class="scrolls" aria-label={t.game.moves} tabindex="0" bind:this={list}>
    {#each { length: Math.ceil(plies.length / 2) }, turn}
      <li>
        <span class="number">{turn + 1}.</span>
        {#each plies.slice(2 * turn, 2 * turn + 2) as move, side (side)}
          <span class={{ last: 2 * turn + side === plies.length - 1 }}>{move}</span>
        {/each}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    flex: 1 0 2em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8em, 100%), 1fr));
    align-content: start;
    padding-inline: var(--space-1);
    overflow: hidden auto;
    border-top: var(--border);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  ol:focus-visible {
    outline-offset: -3px;
  }

  li {
    display: grid;
    grid-template-columns: 1.9em 2.9em 2.9em;
    padding-top: var(--space-1);
    text-align: center;
    white-space: nowrap;
  }

  .number {
    color: var(--muted);
    padding-inline-end: 0.2em;
    text-align: end;
  }

  .last {
    border-radius: var(--space-1);
    background: var(--well);
    font-weight: 700;
  }
</style>
