<script lang="ts">
  import { act, app } from '../backend/app.svelte';
  import type { PuzzleSelection } from '../backend/bindings';
  import { occupy } from '../navigation/activity.svelte';
  import PuzzleStage from './PuzzleStage.svelte';
  import { today } from './today';

  /** Null for the daily puzzle. */
  let { selection }: { selection: PuzzleSelection | null } = $props();

  function open(from: PuzzleSelection | null): Promise<boolean> {
    return act('puzzles', { type: 'open', selection: from, today: today() });
  }

  occupy('puzzle', {
    open: () => open(selection),
    close: () => act('puzzles', { type: 'close' }),
  });
</script>

{#if app.view.puzzle}
  <PuzzleStage puzzle={app.view.puzzle} onnext={() => open(selection ?? 'all')} />
{/if}
