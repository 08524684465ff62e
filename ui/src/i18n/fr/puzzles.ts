import type english from '../en/puzzles';
import { pluralIn } from '../plural';

const plural = pluralIn('fr');

export default {
  puzzle: 'Problème',
  daily: 'Problème du jour',
  task: (name, moves) => `${name} joue et gagne en ${moves}`,
  streak: (days) => plural(days, '# jour de suite', '# jours de suite'),
  solve: 'Résoudre',
  solveAgain: 'Résolu aujourd’hui',
  atYourLevel: 'À ton niveau',
  rating: (points) => `Classement : ${points}`,
  selections: {
    all: 'Un mélange de tous les jeux',
    ultimate: 'Ultimate',
    fourInARow: 'Quatre en ligne',
    gravity: 'Gravité',
    misere: 'Misère',
    wild: 'Joker',
    own: 'De tes parties',
  },
  noneOfYourOwn: 'Fais le bilan d’une partie : tes gains manqués arrivent ici.',
  solvedOf: (solved, total) =>
    `Résolus : ${solved} sur ${plural(total, '# problème', '# problèmes')}`,
  goOn: (moves) => plural(moves, 'Bien vu ! Encore # coup', 'Bien vu ! Encore # coups'),
  checking: 'Voyons…',
  solved: 'Résolu !',
  solution: 'Solution',
  retry: 'Réessayer',
  skip: 'Passer',
  next: 'Problème suivant',
  consequences: {
    loses: 'Ce coup perd la partie.',
    losesIn: (moves) => `L’adversaire gagne alors en ${moves}.`,
    draws: 'Ce coup ne fait que nulle.',
    winsTooLate: (moves) => `Ce coup gagne aussi, mais en ${moves} coups.`,
    noWinInTime: 'Ce coup ne gagne pas à temps.',
  },
} satisfies typeof english;
