<script lang="ts">
  import type { LessonView } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';
  import { firstUnsolved, openLesson } from './course';
  import PictureLink from './PictureLink.svelte';

  let { lesson, featured = false }: { lesson: LessonView; featured?: boolean } = $props();
  const unsolved = $derived(firstUnsolved(lesson));
  const call = $derived(
    unsolved < 0 ? t.learn.again : unsolved > 0 ? t.game.resume : t.learn.start,
  );
  // A scene with an arrow says the most about its lesson, and an empty board the least.
  const step = $derived(
    lesson.steps.find(({ scene }) => scene.arrow !== null) ??
      lesson.steps.find(({ scene }) => scene.board.last !== null),
  );
</script>

{#if step}
  <PictureLink
    scene={step.scene}
    {...t.learn.lessons[lesson.id]}
    isDone={unsolved < 0}
    call={featured ? call : undefined}
    onclick={() => openLesson(lesson)}
  />
{/if}
