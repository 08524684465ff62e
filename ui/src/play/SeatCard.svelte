<script lang="ts">
  import { Crown, SlidersHorizontal } from '@lucide/icons';
  import { app } from '../backend/app.svelte';
  import type { GameView, SeatView } from '../backend/bindings';
  import MarkIcon from '../board/MarkIcon.svelte';
  import { coloursOf } from '../board/sides';
  import Button from '../design/Button.svelte';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import { levelName, seatName } from '../i18n/names';
  import Avatar from '../ladder/Avatar.svelte';
  import Portrait from '../ladder/Portrait.svelte';
  import ClockFace from '../people/ClockFace.svelte';
  import type { Reading } from '../people/clocks.svelte';

  interface Props {
    game: GameView;
    seat: SeatView;
    /** Against the other person, in all their games. */
    wins?: number;
    clock?: Reading;
    onlevel: () => void;
  }

  let { game, seat, wins, clock, onlevel }: Props = $props();
  const isToMove = $derived(!game.result && game.board.toMove === seat.player);
</script>

<div
  class={['seat', seat.mark, { 'to-move': isToMove }]}
  data-sides={coloursOf(game.board.variant)}
>
  <span class="token"><MarkIcon mark={seat.mark} variant={game.board.variant} /></span>
  {#if seat.rung}<Portrait rung={seat.rung} />{:else if seat.person}<Avatar
      number={seat.person[1]}
    />{/if}
  <b>{seatName(seat, game.board.variant)}</b>
  {#if game.result?.winner === seat.player}
    <span class="crown" role="img" aria-label={t.game.winner}><Icon icon={Crown} /></span>
  {:else if isToMove && game.thinking && !app.view.searchFailed}
    <span class="thinking" aria-hidden="true"><i></i><i></i><i></i></span>
  {/if}
  {#if seat.level}
    <span class="level">
      <Button
        kind={clock ? 'icon' : 'quiet'}
        icon={SlidersHorizontal}
        label={levelName(seat)}
        title={t.game.changeLevel}
        disabled={game.result !== null}
        onclick={onlevel}
      />
    </span>
  {/if}
  {#if wins !== undefined || clock}
    <span class="figures">
      {#if wins !== undefined}
        <span class="wins"><span class="visually-hidden">{t.people.wins}</span> {wins}</span>
      {/if}
      {#if clock}<ClockFace reading={clock} />{/if}
    </span>
  {/if}
</div>

<style>
  .seat {
    --colour: var(--ink);
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    height: var(--target);
    padding-left: var(--space-1);
    font-size: min(var(--text-m), 5.5 * var(--unit));
  }

  .X {
    --colour: var(--x);
  }

  .O {
    --colour: var(--o);
  }

  .token {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(9 * var(--unit));
    height: calc(9 * var(--unit));
    border-radius: calc(2.5 * var(--unit));
    background: var(--tile);
    box-shadow: 0 0 0 1px var(--hairline);
    transition: box-shadow var(--steady);
  }

  .to-move .token {
    box-shadow: 0 0 0 2.5px var(--colour);
  }

  b {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .level {
    --icon: var(--space-4);
    margin-left: auto;
    color: var(--muted);
    font-size: 0.875em;
    white-space: nowrap;
  }

  .figures {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin-left: auto;
    padding-right: var(--space-1);
  }

  .level + .figures {
    margin-left: 0;
  }

  .wins {
    position: relative;
    padding-inline: var(--space-2);
    font: 600 1.4em / 1 var(--font-title);
  }

  .crown {
    display: flex;
    color: var(--warn);
  }

  .thinking {
    display: flex;
    gap: var(--space-1);
  }

  i {
    width: calc(1.5 * var(--unit));
    height: calc(1.5 * var(--unit));
    border-radius: 50%;
    background: var(--colour);
    /* In steps, to leave the processor to the search. */
    animation: ponder 900ms steps(1) infinite;
  }

  i:nth-child(2) {
    animation-delay: -600ms;
  }

  i:nth-child(3) {
    animation-delay: -300ms;
  }

  @keyframes ponder {
    33% {
      opacity: 0.3;
    }

    100% {
      opacity: 0.3;
    }
  }
</style>
