// Finding cells by move, key and digit. What is legal is always read from the view.

import type { BoardView, Mark } from '../backend/bindings';
import { placeOf } from './geometry';

/** The cell that a move in notation would mark, if it is legal. */
export function cellOfMove(board: BoardView, move: string): number | undefined {
  const [place] = move.split('=');
  return board.cells.find((cell) => cell.move === place)?.lands ?? undefined;
}

/** The mark that a Wild move names. */
export function markOfMove(move: string): Mark | undefined {
  return move.split('=')[1] as Mark | undefined;
}

/** Differs between any two positions, and not between two views of one. */
export function positionKey({ cells, toMove, target }: BoardView): string {
  return [toMove, target, ...cells.map((cell) => cell.mark)].join();
}

/**
 * The cells of the moves from one position to the next, in order: one, or two when a reply has
 * overtaken the move that it answers. None after any other change.
 */
export function movesBetween(before: BoardView, { cells, last }: BoardView): number[] {
  const changed = [...cells.keys()].filter((at) => cells[at]?.mark !== before.cells[at]?.mark);
  const areMoves = changed.length <= 2 && changed.every((at) => before.cells[at]?.mark === null);
  if (last === null || !areMoves || !changed.includes(last)) return [];
  return [...changed.filter((at) => at !== last), last];
}

/** The same board with nothing on it and nothing to play. */
export function emptied(board: BoardView): BoardView {
  return {
    ...board,
    cells: board.cells.map(({ move }) => ({ move, mark: null, lands: null, sends: null })),
    boards: board.boards.map(() => ({ owner: null, drawn: false, open: true, playable: false })),
    lines: [],
    target: null,
    last: null,
  };
}

/** Where the keyboard starts: the legal cell nearest to the middle of the playable area. */
export function homeCell({ cells, columns }: BoardView): number {
  const legal = cells.flatMap(({ lands }, index) => (lands === index ? [index] : []));
  const mean = (of: (index: number) => number): number =>
    legal.reduce((sum, index) => sum + of(index), 0) / legal.length;
  const rowOf = (index: number): number => Math.floor(index / columns);
  const [column, row] = [mean((index) => index % columns), mean(rowOf)];
  const distance = (index: number): number =>
    Math.hypot((index % columns) - column, rowOf(index) - row);
  return legal.sort((one, other) => distance(one) - distance(other))[0] ?? 0;
}

/** Where a movement key leads, or undefined for any other key. */
export function cellAfterKey(board: BoardView, from: number, key: string): number | undefined {
  const { columns, rows } = board;
  const [column, row] = [from % columns, Math.floor(from / columns)];
  const places: Record<string, [number, number]> = {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, columns - 1), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, rows - 1)],
    Home: [0, row],
    End: [columns - 1, row],
  };
  const place = places[key];
  return place && place[1] * columns + place[0];
}

/**
 * The cell that a run of digits names. Some take two: a board and a cell on a free move, and a
 * column and a row on the larger grids. After the first, `cell` is only where to wait.
 */
export function cellOfDigits(
  board: BoardView,
  [first, second]: [number, number?],
): { cell: number; isComplete: boolean } | undefined {
  const { cells, columns, rows, target } = board;
  const found = (cell: number, isComplete: boolean) =>
    cells[cell] ? { cell, isComplete } : undefined;
  if (board.boards.length > 0) {
    const [small, inner] = target === null ? [first - 1, (second ?? 5) - 1] : [target, first - 1];
    const cell = cells.findIndex((_, i) => placeOf(i).board === small && placeOf(i).cell === inner);
    return found(cell, target !== null || second !== undefined);
  }
  if (!board.variant.gravity && cells.length === 9) return found(first - 1, true);
  if (first > columns) return undefined;
  if (board.variant.gravity) return found(cells[first - 1]?.lands ?? first - 1, true);
  return found((rows - (second ?? 1)) * columns + first - 1, second !== undefined);
}
