import { expect, test } from 'vitest';
import { contained, wordsOf } from '../src/picture/words';

const variant = { name: 'four-in-a-row', family: 'fourInARow', size: null, options: [] };
const board = { variant, boards: [], toMove: 'second' };
const seats = (first, second) => [
  { player: 'first', mark: 'X', name: first, level: null, isYou: true },
  { player: 'second', mark: 'O', name: second, level: null, isYou: false },
];
const isolated = (text) => `\u2068${text}\u2069`;

test('a name cannot break out of its isolate or its line', () => {
  expect(contained('\u2069\u202eAnna\nLee')).toBe(isolated('Anna Lee'));
  expect(contained('\u202e')).toBe('');
});

test('a long name is cut between letters, never within one', () => {
  expect(contained('👩‍👧'.repeat(30))).toBe(isolated(`${'👩‍👧'.repeat(19)}…`));
});

test('nobody in a picture is called you', () => {
  const words = wordsOf({ board, seats: seats(null, 'Ben'), result: { winner: 'first' } });
  expect(words.headline).toBe('Red wins');
  expect(words.names).toEqual(['Red', isolated('Ben')]);
});

test('players of one name are told apart by colour, traded or not', () => {
  expect(wordsOf({ board, seats: seats('Sam', 'Sam') }).headline).toBe('Yellow to move');
  const swapped = { ...board, variant: { ...variant, swapped: true } };
  expect(wordsOf({ board: swapped }).headline).toBe('Red to move');
});
