import { expect, test } from 'vitest';
import { nextLesson, waitingGames } from '../src/home/agenda';
import { computer, person, seats, you } from './support/views';

const entry = (id, first, second, change) => ({
  id,
  seats: seats(first, second),
  board: { toMove: 'first' },
  isOnBoard: false,
  ...change,
});

test('only games in which it is your turn wait, a friend’s first, and three at most', () => {
  const games = [
    entry('on the board', you, computer, { isOnBoard: true }),
    entry('their turn', person, you),
    entry('two at the device', person, person),
    ...['a', 'b', 'c'].map((id) => entry(id, you, computer)),
    entry('friend', you, person),
  ];
  expect(waitingGames(games).map(({ id }) => id)).toEqual(['friend', 'a', 'b']);
});

test('the next lesson is the one left half done, or else the first that is open', () => {
  const course = ['ab', 'cd', 'ef'].map((id) => ({ id, steps: [{ id: id[0] }, { id: id[1] }] }));
  const after = (solved) => nextLesson(course, [...solved])?.id;
  expect(['', 'ab', 'abe', 'abcdef'].map(after)).toEqual(['ab', 'cd', 'ef', undefined]);
});
