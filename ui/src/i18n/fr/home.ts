import type english from '../en/home';
import { pluralIn } from '../plural';

const plural = pluralIn('fr');

export default {
  title: 'Accueil',
  yourGame: 'Ta partie',
  against: (name) => `Contre ${name}`,
  todaysPuzzle: 'Le problème du jour',
  winIn: (moves) => plural(moves, 'Gagne en # coup', 'Gagne en # coups'),
  solved: 'Résolu ! Un autre demain',
  nextLesson: 'Prochaine leçon',
  nextOpponent: 'Prochain adversaire',
  play: 'Jouer',
} satisfies typeof english;
