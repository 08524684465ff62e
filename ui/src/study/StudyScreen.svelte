<script lang="ts">
  import { onMount } from 'svelte';
  import { act, app } from '../backend/app.svelte';
  import type { StudyMode } from '../backend/bindings';
  import { back, focusScreen } from '../navigation/navigation.svelte';
  import ReviewStage from './ReviewStage.svelte';
  import StudyStage from './StudyStage.svelte';

  let { game, mode }: { game: string; mode: StudyMode } = $props();

  onMount(() => {
    void act('study', { type: 'open', game, mode }).then((isOpen) =>
      (isOpen ? focusScreen : back)(),
    );
    return () => void act('study', { type: 'close' });
  });
</script>

{#if app.view.study?.mode === 'review'}
  <ReviewStage study={app.view.study} />
{:else if app.view.study}
  <StudyStage study={app.view.study} />
{/if}
