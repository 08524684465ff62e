<!-- Where the learner stands: among a lesson's steps, or for a strategy tip among the tips. -->
<script lang="ts">
  import { Circle, CircleCheck } from '@lucide/icons';
  import { app } from '../backend/app.svelte';
  import type { LessonView, StepView } from '../backend/bindings';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import { firstUnsolved, isStrategyTip } from './course';

  interface Props {
    course: LessonView[];
    lesson: LessonView;
    step: StepView;
  }

  let { course, lesson, step }: Props = $props();
  const rows = $derived(
    isStrategyTip(lesson)
      ? course.filter(isStrategyTip).map((tip) => ({
          name: t.learn.lessons[tip.id].title,
          isDone: firstUnsolved(tip) < 0,
          isCurrent: tip.id === lesson.id,
        }))
      : lesson.steps.map(({ id }) => ({
          name: t.learn.steps[id].task,
          isDone: app.view.lessons.solved.includes(id),
          isCurrent: id === step.id,
        })),
  );
</script>

<ol>
  {#each rows as { name, isDone, isCurrent } (name)}
    <li aria-current={isCurrent ? 'step' : undefined}>
      {#if isDone}
        <span class="tick" role="img" aria-label={t.learn.finished}>
          <Icon icon={CircleCheck} />
        </span>
      {:else}
        <Icon icon={Circle} />
      {/if}
      {name}
    </li>
  {/each}
</ol>

<style>
  ol {
    --icon: calc(4 * var(--unit));
    display: none;
    flex: none;
    gap: clamp(var(--space-1), var(--spare) * 0.025, var(--space-3));
    margin: auto var(--space-2) var(--space-2);
    padding-top: var(--space-3);
    border-top: var(--border);
    color: var(--muted);
    font-size: var(--text-s);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 650;
  }

  .tick {
    display: flex;
    color: var(--good);
  }

  /* Only where the instruction leaves room to spare. */
  @media (min-height: 800px) and (max-aspect-ratio: 12/25),
    (min-height: 560px) and (min-aspect-ratio: 11/10) {
    ol {
      display: grid;
    }
  }
</style>
