import { expect, test } from 'vitest';
import { movesBetween } from '../src/board/cells';

const row = (marks, last = null) => ({
  cells: [...marks].map((mark) => ({ mark: mark === '.' ? null : mark })),
  last,
});

test('a move is told, and so is one that its reply has overtaken', () => {
  expect(movesBetween(row('....'), row('..X.', 2))).toEqual([2]);
  expect(movesBetween(row('....'), row('O.X.', 0))).toEqual([2, 0]);
});

test('an undo, a jump and a new view of the same position are no moves', () => {
  expect(movesBetween(row('O.X.', 0), row('..X.', 2))).toEqual([]);
  expect(movesBetween(row('..X.', 2), row('.X..', 1))).toEqual([]);
  expect(movesBetween(row('....'), row('OXX.', 1))).toEqual([]);
  expect(movesBetween(row('..X.', 2), row('..X.', 2))).toEqual([]);
});
