<script lang="ts">
  import { Eye, Lightbulb, SkipForward } from '@lucide/icons';
  import { untrack } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { PuzzleView } from '../backend/bindings';
  import LiveBoard from '../board/LiveBoard.svelte';
  import MarkChooser from '../board/MarkChooser.svelte';
  import Stage from '../board/Stage.svelte';
  import StatusLine from '../board/StatusLine.svelte';
  import { MarkChoice } from '../board/wild.svelte';
  import Button from '../design/Button.svelte';
  import TitleBar from '../design/TitleBar.svelte';
  import { cue } from '../feedback/cue';
  import { t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import { bindKeys } from '../navigation/keys.svelte';
  import { statusOf } from './status';

  const MOVE_MILLISECONDS = 800;

  let { puzzle, onnext }: { puzzle: PuzzleView; onnext: () => unknown } = $props();
  const phase = $derived(puzzle.phase.type);
  const hint = $derived(puzzle.phase.type === 'choosing' ? puzzle.phase.hint : null);
  const change = $derived(puzzle.ratingChange);

  const ask = (type: 'hint' | 'giveUp' | 'retry' | 'advance') => () => act('puzzles', { type });

  bindKeys({ h: () => phase === 'choosing' && ask('hint')() });
  const wild = new MarkChoice(() => hint);

  $effect(() => {
    if (!puzzle.canAdvance) return;
    const timer = setTimeout(ask('advance'), MOVE_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (phase === 'solved') untrack(() => cue('win'));
    if (phase === 'refuting') untrack(() => cue('refused'));
  });
</script>

<Stage>
  {#snippet header()}
    <TitleBar
      title={puzzle.selection ? t.puzzles.puzzle : t.puzzles.daily}
      subtitle="{variantName(puzzle.board.variant)} · {t.game.stops[puzzle.grade]}"
    />
  {/snippet}

  {#snippet above()}
    <p class="note standing">
      <span class="steps" aria-hidden="true">
        {#each { length: puzzle.winIn }, step}
          <i class={{ done: phase !== 'revealing' && step < puzzle.winIn - puzzle.movesLeft }}></i>
        {/each}
      </span>
      <span>
        {t.puzzles.rating(puzzle.rating)}
        {#if change !== 0}<b>({change > 0 ? '+' : '−'}{Math.abs(change)})</b>{/if}
      </span>
    </p>
  {/snippet}

  {#snippet board()}
    {#key puzzle.id}
      <LiveBoard
        board={puzzle.board}
        mark={wild.mark}
        active={phase === 'choosing'}
        pointed={hint ? [hint] : []}
        onplay={(move) => act('puzzles', { type: 'try', move })}
      />
    {/key}
  {/snippet}

  {#snippet below()}
    <StatusLine {...statusOf(puzzle)}>
      {#if phase === 'choosing' && !puzzle.board.mark}<MarkChooser bind:mark={wild.mark} />{/if}
    </StatusLine>
    {#each puzzle.board.variant.options as option (option)}
      <p class="note"><b>{t.game.options[option]}.</b> {t.setup.options[option]}</p>
    {/each}
  {/snippet}

  {#snippet actions()}
    {const isOver = $derived(phase === 'solved' || phase === 'revealing')}
    {#if !isOver}
      <Button
        kind={phase === 'refuting' ? 'primary' : 'tool'}
        icon={phase === 'refuting' ? undefined : Lightbulb}
        label={phase === 'refuting' ? t.puzzles.retry : t.study.hint}
        disabled={phase === 'checking'}
        onclick={ask(phase === 'refuting' ? 'retry' : 'hint')}
      />
      <Button
        kind="tool"
        icon={Eye}
        label={t.puzzles.solution}
        disabled={phase === 'checking'}
        onclick={ask('giveUp')}
      />
    {/if}
    <Button
      kind={isOver ? 'primary' : 'tool'}
      icon={SkipForward}
      label={isOver ? t.puzzles.next : t.puzzles.skip}
      onclick={onnext}
    />
  {/snippet}
</Stage>

<style>
  .note {
    padding-inline: var(--space-2);
  }

  .standing {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    height: var(--space-6);
    font-size: min(var(--text-s), 4 * var(--unit));
  }

  .steps {
    display: flex;
    gap: var(--space-1);
  }

  i {
    padding: calc(1.25 * var(--unit));
    border: 1.5px solid var(--outline);
    border-radius: var(--space-1);
  }

  .done {
    border-color: var(--good);
    background: var(--good);
  }
</style>
