import { pluralIn } from '../plural';

const plural = pluralIn('en');

export default {
  puzzle: 'Puzzle',
  daily: 'Daily puzzle',
  task: (name: string, moves: number) => `${name} to play and win in ${moves}`,
  streak: (days: number) => plural(days, '# day in a row', '# days in a row'),
  solve: 'Solve it',
  solveAgain: 'Solved today',
  atYourLevel: 'At your level',
  rating: (points: number) => `Puzzle rating ${points}`,
  selections: {
    all: 'A mix of every game',
    ultimate: 'Ultimate',
    fourInARow: 'Four in a Row',
    gravity: 'Gravity',
    misere: 'Misère',
    wild: 'Wild',
    own: 'From your games',
  },
  noneOfYourOwn: 'Review a game: wins that you missed appear here.',
  solvedOf: (solved: number, total: number) =>
    `${solved} of ${plural(total, '# puzzle', '# puzzles')} solved`,
  goOn: (moves: number) => plural(moves, 'Right! # move to go', 'Right! # moves to go'),
  checking: 'Let’s see…',
  solved: 'Solved!',
  solution: 'Solution',
  retry: 'Try again',
  skip: 'Skip',
  next: 'Next puzzle',
  consequences: {
    loses: 'That loses the game.',
    losesIn: (moves: number) => `Now the opponent wins in ${moves}.`,
    draws: 'That only draws.',
    winsTooLate: (moves: number) => `That wins too, but takes ${moves} moves.`,
    noWinInTime: 'That does not win in time.',
  },
};
