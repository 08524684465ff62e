<script lang="ts">
  import { act, app } from '../backend/app.svelte';
  import type { StudyMode } from '../backend/bindings';
  import ReviewStage from '../coach/ReviewStage.svelte';
  import { occupy } from '../navigation/activity.svelte';
  import StudyStage from './StudyStage.svelte';

  let { game, mode }: { game: string; mode: StudyMode } = $props();

  occupy('studying', {
    open: () => act('study', { type: 'open', game, mode }),
    close: () => act('study', { type: 'close' }),
  });
</script>

{#if app.view.study?.mode === 'review'}
  <ReviewStage study={app.view.study} />
{:else if app.view.study}
  <StudyStage study={app.view.study} />
{/if}
