<script lang="ts">
  import { act, app } from '../backend/app.svelte';
  import type { PuzzleSource } from '../backend/bindings';
  import { occupy } from '../navigation/activity.svelte';
  import PuzzleStage from './PuzzleStage.svelte';
  import { today } from './today';

  let { source }: { source: PuzzleSource } = $props();

  occupy('puzzle', {
    open: () => act('puzzles', { type: 'start', source, today: today() }),
    close: () => act('puzzles', { type: 'close' }),
  });
</script>

{#if app.view.puzzle}<PuzzleStage puzzle={app.view.puzzle} />{/if}
