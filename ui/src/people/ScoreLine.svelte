<!-- The running score, with the near player first. -->
<script lang="ts">
  import type { GameView, RunningScore } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';
  import { otherPlayer } from '../i18n/names';
  import { nameAt, ofSide } from './seats';

  let { game, score }: { game: GameView; score: RunningScore } = $props();
  const far = $derived(otherPlayer(game.near));
</script>

<p class="score">
  <span>{nameAt(game, game.near)}</span>
  <b>{ofSide(score.wins, game.near)} : {ofSide(score.wins, far)}</b>
  <span>{nameAt(game, far)}</span>
  {#if score.draws > 0}<small class="note">{t.people.draws(score.draws)}</small>{/if}
</p>

<style>
  p {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    column-gap: var(--space-3);
    align-items: baseline;
    font-weight: 600;
    line-height: 1.2;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span:first-child {
    text-align: end;
  }

  b {
    font: 600 var(--text-l) / 1.2 var(--font-title);
  }

  small {
    grid-column: 1 / -1;
    font-weight: 400;
    text-align: center;
  }
</style>
