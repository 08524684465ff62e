import type english from '../en/home';
import { pluralIn } from '../plural';

const plural = pluralIn('de');

export default {
  title: 'Startseite',
  yourGame: 'Deine Partie',
  against: (name) => `Gegen ${name}`,
  todaysPuzzle: 'Aufgabe des Tages',
  winIn: (moves) => plural(moves, 'Gewinne in # Zug', 'Gewinne in # Zügen'),
  solved: 'Gelöst! Morgen gibt es eine neue',
  nextLesson: 'Nächste Lektion',
  nextOpponent: 'Nächster Gegner',
  play: 'Spielen',
} satisfies typeof english;
