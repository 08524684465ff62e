<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import MarkIcon from './MarkIcon.svelte';
  import { wild } from './wild.svelte';

  bindKeys({ x: () => (wild.mark = 'X'), o: () => (wild.mark = 'O') });
</script>

<div role="group" aria-label={t.board.markToPlace}>
  {#each ['X', 'O'] as const as mark (mark)}
    <button
      type="button"
      aria-label={t.board.place(mark)}
      aria-pressed={wild.mark === mark}
      onclick={() => (wild.mark = mark)}
    >
      <MarkIcon {mark} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    width: fit-content;
    border-radius: var(--radius-m);
    background: var(--well);
  }

  button {
    display: grid;
    place-items: center;
    width: calc(var(--target) + var(--space-1));
    height: var(--target);
    border-radius: inherit;
  }

  [aria-pressed='true'] {
    background: var(--tile);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
