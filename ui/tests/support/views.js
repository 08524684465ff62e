// Parts of the backend's views, with only the fields that the logic reads.

export const variant = (change) => ({
  name: '3x3',
  family: 'classic',
  size: 3,
  lineLength: 3,
  gravity: false,
  options: [],
  ...change,
});

export const person = { name: null, level: null, stop: null, isYou: false };
export const you = { ...person, isYou: true };
export const computer = { ...person, level: { strength: 3, adaptive: true }, stop: ['easy', 3] };

export const seats = (first, second) => [
  { ...first, player: 'first', mark: 'X' },
  { ...second, player: 'second', mark: 'O' },
];
