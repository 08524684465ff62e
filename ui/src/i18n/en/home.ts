import { pluralIn } from '../plural';

const plural = pluralIn('en');

export default {
  title: 'Home',
  yourGame: 'Your game',
  against: (name: string) => `Against ${name}`,
  todaysPuzzle: 'Today’s puzzle',
  winIn: (moves: number) => plural(moves, 'Win in # move', 'Win in # moves'),
  solved: 'Solved! A new one tomorrow',
  nextLesson: 'Next lesson',
  nextOpponent: 'Next opponent',
  play: 'Play',
};
