// What a picture of a position says. Its reader is a stranger, so nobody in it is "you".

import type { BoardView, GameResult, Player, SeatView } from '../backend/bindings';
import { whereText } from '../board/speech';
import { isolate } from '../i18n/isolate';
import { t } from '../i18n/language.svelte';
import { playerName, seatName, seatOf, variantName } from '../i18n/names';

export interface Subject {
  board: BoardView;
  /** Without them the sides go by their marks or colours. */
  seats?: [SeatView, SeatView];
  result?: GameResult | null;
}

export interface Words {
  headline: string;
  detail: string;
  /** The first player's, then the second's. */
  names: [string, string];
}

const LONGEST_NAME = 20;

export function wordsOf({ board, seats, result }: Subject): Words {
  const nameOf = (player: Player): string => {
    const seat = seats && seatOf(seats, player);
    const name =
      seat && (seat.name || seat.level) ? isolate(seatName(seat, board.variant), LONGEST_NAME) : '';
    const side = playerName(player, board.variant);
    // A bare X beside its own picture would say nothing.
    return name || (side.length === 1 ? t.game.playerWith(side) : side);
  };
  const names: Words['names'] = [nameOf('first'), nameOf('second')];
  const who = (player: Player): string =>
    names[0] === names[1] ? playerName(player, board.variant) : nameOf(player);
  const detail = [variantName(board.variant), whereText(board)].filter(Boolean).join(' · ');
  if (result)
    return {
      headline: result.winner ? t.game.wins(who(result.winner)) : t.game.draw,
      detail,
      names,
    };
  return { headline: board.toMove ? t.board.toMove(who(board.toMove)) : '', detail, names };
}
