<script lang="ts">
  import { ClipboardPaste, Play } from '@lucide/icons';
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
  import { endingText, playerName, resultText, seatName, variantName } from '../i18n/names';
  import { backToPlay } from '../navigation/navigation.svelte';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import MoveValues from './MoveValues.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import StudyMoves from './StudyMoves.svelte';
  import StudySteps from './StudySteps.svelte';
  import { worthText } from './worth';

  let { study }: { study: StudyView } = $props();
  const { board: shown, cursor, evaluation, mode, result, seats } = $derived(study);
  const variant = $derived(shown.variant);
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
          label={t.analysis.paste}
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
    </LiveBoard>
  {/snippet}

  {#snippet below()}
    <Segmented
      label={t.game.analyse}
      hideLabel
      options={['replay', 'analysis', 'review'] as const}
      value={mode}
      text={(option) => option}
      onchange={(mode) => act('study', { type: 'setMode', mode })}
    />
    {#if mode === 'replay' || !shown.toMove || !shown.mark}
      <StatusLine
        text={result
          ? resultText(result, seats, variant)
          : t.board.toMove(playerName(shown.toMove ?? 'first', variant))}
        detail={result ? endingText(result, seats, variant) : whereText(shown)}
      >
        {#if shown.toMove && !shown.mark}<MarkChooser bind:mark={wild.mark} />{/if}
      </StatusLine>
    {/if}
    {#if mode === 'analysis' && shown.toMove}<AnalysisPanel {study} />{/if}
    <StudyMoves {study} />
  {/snippet}

  {#snippet actions()}
    <StudySteps {study} />
    <Button
      kind="tool"
      icon={Play}
      label={t.analysis.playOn}
      disabled={!shown.toMove}
      onclick={() => playOn(cursor)}
    />
  {/snippet}
</Stage>

{#if isPasting}<PasteDialog onclose={() => (isPasting = false)} />{/if}
