import { expect, test } from 'vitest';
import { markingsOf } from '../src/coach/pointing';
import { lessonText } from '../src/coach/words';

const variant = { family: 'fourInARow', options: [], gravity: true };
// Column 3 holds one disc.
const board = { variant, columns: 7, rows: 6, cells: [{ move: '3', lands: 30 }] };
const marked = (fault, detail = null) => markingsOf({ fault, detail }, board);

test('a fault points at the place that its sentence speaks of', () => {
  expect(marked({ code: 'leavesLineOpen', reply: '3' })).toEqual([{ cell: 30, tone: 'bad' }]);
  expect(marked({ code: 'allowsThreat', square: 'a1' })[0].cell).toBe(35);
  expect(marked({ code: 'allowsThreat', square: 'g6' })[0].cell).toBe(6);
  expect(marked({ code: 'killsBigLine', boards: [1, 5, 9] }).map((it) => it.region)).toEqual([
    0, 4, 8,
  ]);
  const proof = { code: 'allowsForcedWin', moves: 9 };
  expect(marked(proof)).toEqual([]);
  expect(marked(proof, { code: 'givesBoard', board: 3 })[0].region).toBe(2);
});

test('a lesson names the sides as the board does, and its detail comes first', () => {
  const lesson = {
    fault: { code: 'allowsForcedWin', moves: 9 },
    detail: { code: 'onFewerLines', lines: 3, better: 7 },
  };
  expect(lessonText(lesson, 'first', variant)).toBe(
    'Another square is part of more lines than this one. Now Yellow can win in 9 moves.',
  );
  expect(lessonText(lesson, 'first', { ...variant, swapped: true })).toContain('Now Red');
});
