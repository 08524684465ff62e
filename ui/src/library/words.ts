import type { GameEntry, Rival } from '../backend/bindings';
import { t } from '../i18n/language.svelte';
import { levelName, resultText, seatName, seatOf, stopName } from '../i18n/names';

/** The opponent, or both players where neither is known to be you. */
export function playersText({ seats, board }: GameEntry): string {
  const hasYou = seats.some((seat) => seat.isYou);
  const names = seats
    .filter((seat) => !seat.isYou)
    .map((seat) => {
      if (seat.level) return `${seatName(seat, board.variant)} · ${levelName(seat)}`;
      return hasYou && !seat.name ? t.setup.friend : seatName(seat, board.variant);
    });
  return names.join(' – ');
}

export function standingText({ seats, board, result, score }: GameEntry): string {
  if (score) return t.library.scores[score];
  if (result) return resultText(result, seats, board.variant);
  const seat = seatOf(seats, board.toMove ?? 'first');
  return seat.isYou ? t.game.yourTurn : t.board.toMove(seatName(seat, board.variant));
}

export function rivalName(rival: Rival): string {
  if (rival === 'adaptive') return t.game.adaptive;
  return rival === 'friend' ? t.library.statistics.friends : stopName(rival.level);
}
