import { expect, test } from 'vitest';
import { wordsOf } from '../src/picture/words';

const variant = { name: 'four-in-a-row', family: 'fourInARow', size: null, options: [] };
const board = { variant, boards: [], toMove: 'second' };
const seats = (first, second) => [
  { player: 'first', mark: 'X', name: first, level: null, isYou: true },
  { player: 'second', mark: 'O', name: second, level: null, isYou: false },
];

test('nobody in a picture is called you', () => {
  const words = wordsOf({ board, seats: seats(null, 'Ben\u202e'), result: { winner: 'first' } });
  expect(words.headline).toBe('Red wins');
  expect(words.names).toEqual(['Red', 'Ben']);
});

test('players of one name are told apart by colour, traded or not', () => {
  expect(wordsOf({ board, seats: seats('Sam', 'Sam') }).headline).toBe('Yellow to move');
  const swapped = { ...board, variant: { ...variant, swapped: true } };
  expect(wordsOf({ board: swapped }).headline).toBe('Red to move');
});
