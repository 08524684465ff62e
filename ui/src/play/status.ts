import type { GameView } from '../backend/bindings';
import { whereText } from '../board/speech';
import { t } from '../i18n/language.svelte';
import { playerName, resultText, seatName, seatOf } from '../i18n/names';

export interface Status {
  text: string;
  detail?: string;
}

export function statusOf(game: GameView): Status {
  const { board, result, seats } = game;
  if (result) {
    const detail = t.game.reasons[result.reason];
    return { text: resultText(result, seats, board.variant), detail };
  }
  const seat = seatOf(seats, board.toMove ?? 'first');
  const detail = whereText(board) || t.game.goal(board.variant.lineLength, isMisere(game));
  if (game.advice?.type === 'findingHint') return { text: t.study.searching, detail };
  if (game.advice?.type === 'warning') return { text: t.game.paused, detail };
  if (game.paused) return { text: t.game.paused, detail };
  if (seat.isYou) return { text: t.game.yourTurn, detail };
  if (!seat.level) return { text: t.board.toMove(seatName(seat, board.variant)), detail };
  const isOnlyComputer = game.paused === null;
  const name = isOnlyComputer ? t.game.computer : playerName(seat.player, board.variant);
  return { text: t.game.thinking(name), detail };
}

function isMisere({ board }: GameView): boolean {
  return board.variant.options.includes('misere');
}
