<script lang="ts">
  import { RotateCcw, Zap } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { StudyView } from '../backend/bindings';
  import MarkIcon from '../board/MarkIcon.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { seatName } from '../i18n/names';
  import Chances from './Chances.svelte';
  import ReviewGraph from './ReviewGraph.svelte';
  import { faultText, reasonText } from './words';
  import { numbered, percent } from './worth';

  let { study, onplayon }: { study: StudyView; onplayon: (node: number) => unknown } = $props();
  const { review, progress, cursor } = $derived(study);
  const played = $derived(study.line.find(({ node }) => node === cursor));
  const goTo = (node: number): unknown => act('study', { type: 'goTo', node });
</script>

{#if review}
  {const worth = $derived(review.chances[cursor]?.[0])}
  {const lesson = $derived(review.lesson?.[0])}
  {const turningPoint = $derived(review.turningPoint)}
  <ReviewGraph {study} {review} onseek={goTo} />
  <div class="panel">
    <div role="status">
      {#if played?.verdict}
        <p class="verdict">
          <b>{numbered(played)}</b>
          <b class={played.verdict}>{t.study.verdicts[played.verdict]}</b>
          {#if cursor === turningPoint}<span class="note">{t.study.turningPoint}</span>{/if}
        </p>
      {/if}
      {#if lesson}
        <p>{faultText(lesson.fault)}</p>
        <p><b>{t.study.better(lesson.better.notation)}</b> {reasonText(lesson.better.reason)}</p>
      {/if}
    </div>
    <div class="row">
      {#if played?.verdict}
        <Button icon={RotateCcw} label={t.study.tryAgain} onclick={() => onplayon(cursor - 1)} />
      {/if}
      {#if turningPoint !== null && cursor !== turningPoint}
        <Button icon={Zap} label={t.study.turningPoint} onclick={() => goTo(turningPoint)} />
      {/if}
    </div>
    {#if worth}<Chances {worth} player="first" variant={study.board.variant} />{/if}
    <p class="row accuracy">
      <span class="note">{t.study.accuracy}</span>
      {#each study.seats as seat, index (seat.player)}
        {const accuracy = $derived(review.accuracy[index] ?? null)}
        <span class="side">
          <MarkIcon mark={seat.mark} />
          {seatName(seat, study.board.variant)}
          <b>{accuracy === null ? '–' : percent(accuracy)}</b>
        </span>
      {/each}
    </p>
  </div>
{:else}
  <div class="panel">
    <label>
      {t.study.reviewing}
      <progress max={progress?.total ?? 1} value={progress?.done ?? 0}></progress>
    </label>
    <Button
      label={t.common.cancel}
      onclick={() => act('study', { type: 'setMode', mode: 'replay' })}
    />
  </div>
{/if}

<style>
  .panel {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) 0;
    font-size: var(--text-s);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    font-size: var(--text-m);
  }

  .best,
  .good {
    color: var(--good);
  }

  .inaccuracy,
  .mistake {
    color: var(--warn);
  }

  .blunder {
    color: var(--bad);
  }

  .accuracy {
    --icon: var(--space-4);
    gap: 0 var(--space-3);
    justify-content: space-between;
  }

  .side {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    overflow-wrap: anywhere;
  }
</style>
