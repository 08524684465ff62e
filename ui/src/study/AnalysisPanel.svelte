<script lang="ts">
  import type { StudyView } from '../backend/bindings';
  import { reasonText } from '../coach/words';
  import { t } from '../i18n/language.svelte';
  import Chances from './Chances.svelte';

  const LINE_LENGTH = 8;

  let { study }: { study: StudyView } = $props();
  const { evaluation } = $derived(study);
</script>

<div class="panel" aria-busy={study.evaluating}>
  {#if evaluation}
    <Chances worth={evaluation.worth} player={evaluation.mover} variant={study.board.variant} />
    {#if evaluation.hint}
      <p>
        <b>{t.analysis.best(evaluation.hint.notation)}</b>
        {reasonText(evaluation.hint.reason, evaluation.mover, study.board.variant)}
      </p>
    {/if}
    <p class="note line">
      <span>{t.analysis.bestLine}</span>
      {#each evaluation.line.slice(0, LINE_LENGTH) as move, index (index)}<span>{move}</span>{/each}
    </p>
    <p class="note legend">{t.analysis.legend}</p>
  {:else}
    <p class="note">{t.coach.searching}</p>
  {/if}
</div>

<style>
  /* Tall enough for most answers, so that the moves below hold still. */
  .panel {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    min-height: 9.5rem;
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
  }

  .legend {
    font-size: var(--text-xs);
  }
</style>
