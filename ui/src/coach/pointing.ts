// The squares and boards that the coach's sentences speak of.

import type { BoardView, Fault, Lesson } from '../backend/bindings';
import { cellOfMove } from '../board/cells';
import type { Marking } from '../board/properties';
import { boardName, placeName } from '../board/speech';
import { t } from '../i18n/language.svelte';

/** `board` is the position after the lesson's move. */
export function markingsOf({ fault, detail }: Lesson, board: BoardView): Marking[] {
  return placesOf(detail ?? fault, board).map((place) => ({ ...place, tone: 'bad' }));
}

export function markingsOfMoves(moves: string[], board: BoardView): Marking[] {
  const cells = new Set(moves.flatMap((move) => cellOfMove(board, move) ?? []));
  return [...cells].map((cell) => ({ cell, tone: 'plain' }));
}

/** For those who cannot see the markings. */
export function markedText(markings: Marking[], board: BoardView): string {
  const names = markings.map((marking) =>
    'cell' in marking ? placeName(board, marking.cell) : boardName(marking.region),
  );
  return names.length > 0 ? t.coach.markedAre(names.join('; ')) : '';
}

function placesOf(fault: Fault, board: BoardView): Marking[] {
  // The coach counts boards from 1.
  if ('boards' in fault) return fault.boards.map((number) => ({ region: number - 1 }));
  if ('board' in fault) return [{ region: fault.board - 1 }];
  if ('square' in fault) return [{ cell: cellOfSquare(fault.square, board) }];
  return 'reply' in fault ? markingsOfMoves([fault.reply], board) : [];
}

/** A square such as `b2`, counted from the bottom left. */
function cellOfSquare(square: string, { columns, rows }: BoardView): number {
  return (rows - Number(square.slice(1))) * columns + square.charCodeAt(0) - 'a'.charCodeAt(0);
}
