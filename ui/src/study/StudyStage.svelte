<script lang="ts">
  import {
    ChevronFirst,
    ChevronLast,
    ChevronLeft,
    ChevronRight,
    ClipboardPaste,
    Play,
  } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { MoveWorth, StudyView } from '../backend/bindings';
  import LiveBoard from '../board/LiveBoard.svelte';
  import { cellOfMove, markOfMove } from '../board/cells';
  import MarkChooser from '../board/MarkChooser.svelte';
  import { whereText } from '../board/speech';
  import Stage from '../board/Stage.svelte';
  import StatusLine from '../board/StatusLine.svelte';
  import { MarkChoice } from '../board/wild.svelte';
  import Button from '../design/Button.svelte';
  import Segmented from '../design/Segmented.svelte';
  import TitleBar from '../design/TitleBar.svelte';
  import { t } from '../i18n/language.svelte';
  import { playerName, resultText, seatName, variantName } from '../i18n/names';
  import { bindKeys } from '../navigation/keys.svelte';
  import { backToPlay } from '../navigation/navigation.svelte';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import BetterMove from './BetterMove.svelte';
  import MoveValues from './MoveValues.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import StudyMoves from './StudyMoves.svelte';
  import { worthText } from './words';

  const WHOLE_GAME = 100;

  let { study }: { study: StudyView } = $props();
  const { board: shown, cursor, evaluation, mode, result, seats } = $derived(study);
  const variant = $derived(shown.variant);
  const isAtEnd = $derived(cursor === (study.line.at(-1)?.node ?? 0));
  const better = $derived(mode === 'review' ? study.review?.lesson?.[1] : undefined);
  const wild = new MarkChoice();
  let isPasting = $state(false);

  const values = $derived(
    (evaluation?.moves ?? []).flatMap((move): [number, MoveWorth][] => {
      const cell = cellOfMove(shown, move.notation);
      const isChosenMark = (markOfMove(move.notation) ?? wild.mark) === wild.mark;
      return cell !== undefined && isChosenMark ? [[cell, move]] : [];
    }),
  );
  const remarks = $derived(
    Object.fromEntries(
      values.map(([cell, { worth }]) => [cell, worthText(worth, shown.toMove ?? 'first', variant)]),
    ),
  );

  const step = (plies: number) => (): unknown => act('study', { type: 'step', plies });
  const steps = $derived([
    { icon: ChevronFirst, label: t.study.first, plies: -WHOLE_GAME },
    { icon: ChevronLeft, label: t.study.previous, plies: -1 },
    { icon: ChevronRight, label: t.study.next, plies: 1 },
    { icon: ChevronLast, label: t.study.last, plies: WHOLE_GAME },
  ]);

  bindKeys({
    ArrowLeft: step(-1),
    ',': step(-1),
    ArrowRight: step(1),
    '.': step(1),
    Home: step(-WHOLE_GAME),
    End: step(WHOLE_GAME),
  });

  async function playOn(node: number): Promise<void> {
    if (await act('study', { type: 'playOn', node })) backToPlay();
  }
</script>

<Stage>
  {#snippet header()}
    <TitleBar
      title={variantName(variant)}
      subtitle={study.game ? seats.map((seat) => seatName(seat, variant)).join(' – ') : undefined}
    >
      {#snippet tools()}
        <Button
          kind="icon"
          icon={ClipboardPaste}
          label={t.study.paste}
          aria-haspopup="dialog"
          onclick={() => (isPasting = true)}
        />
      {/snippet}
    </TitleBar>
  {/snippet}

  {#snippet board()}
    <LiveBoard
      board={shown}
      mark={wild.mark}
      takesArrows={false}
      {remarks}
      onplay={(move) => act('study', { type: 'play', node: cursor, move })}
    >
      <MoveValues board={shown} {values} best={evaluation?.hint?.notation} />
      {#if better !== undefined}<BetterMove board={shown} cell={better} />{/if}
    </LiveBoard>
  {/snippet}

  {#snippet below()}
    <Segmented
      label={t.game.analyse}
      hideLabel
      options={['replay', 'analysis', 'review'] as const}
      value={mode}
      text={(option) => t.study.modes[option]}
      onchange={(mode) => act('study', { type: 'setMode', mode })}
    />
    {#if mode === 'review'}
      <ReviewPanel {study} onplayon={playOn} />
    {:else}
      {#if mode === 'replay' || !shown.toMove || !shown.mark}
        <StatusLine
          text={result
            ? resultText(result, seats, variant)
            : t.board.toMove(playerName(shown.toMove ?? 'first', variant))}
          detail={result ? t.game.reasons[result.reason] : whereText(shown)}
        >
          {#if shown.toMove && !shown.mark}<MarkChooser bind:mark={wild.mark} />{/if}
        </StatusLine>
      {/if}
      {#if mode === 'analysis' && shown.toMove}<AnalysisPanel {study} />{/if}
    {/if}
    <StudyMoves {study} />
  {/snippet}

  {#snippet actions()}
    {#each steps as { icon, label, plies } (plies)}
      {const disabled = $derived(plies < 0 ? cursor === 0 : isAtEnd)}
      <Button kind="icon" {icon} {label} {disabled} onclick={step(plies)} />
    {/each}
    <Button
      kind="tool"
      icon={Play}
      label={t.study.playOn}
      disabled={!shown.toMove}
      onclick={() => playOn(cursor)}
    />
  {/snippet}
</Stage>

{#if isPasting}<PasteDialog onclose={() => (isPasting = false)} />{/if}
