import type english from '../en/puzzles';
import { pluralIn } from '../plural';

const plural = pluralIn('de');

export default {
  puzzle: 'Aufgabe',
  daily: 'Tagesaufgabe',
  task: (name, moves) => `${name} zieht und gewinnt in ${moves}`,
  streak: (days) => plural(days, '# Tag in Folge', '# Tage in Folge'),
  solve: 'Lösen',
  solveAgain: 'Heute gelöst',
  atYourLevel: 'Auf deiner Stufe',
  rating: (points) => `Wertung: ${points}`,
  selections: {
    all: 'Aus allen Spielen',
    ultimate: 'Ultimate',
    fourInARow: 'Viererreihe',
    gravity: 'Schwerkraft',
    misere: 'Misère',
    wild: 'Wild',
    own: 'Aus deinen Partien',
  },
  noneOfYourOwn: 'Nach einem Rückblick stehen hier deine verpassten Siege.',
  solvedOf: (solved, total) => `${solved} von ${plural(total, '# Aufgabe', '# Aufgaben')} gelöst`,
  goOn: (moves) => plural(moves, 'Richtig! Noch # Zug', 'Richtig! Noch # Züge'),
  checking: 'Mal sehen …',
  solved: 'Gelöst!',
  solution: 'Lösung',
  retry: 'Noch mal',
  skip: 'Auslassen',
  next: 'Nächste Aufgabe',
  consequences: {
    loses: 'Das verliert die Partie.',
    losesIn: (moves) => `Jetzt gewinnt der Gegner in ${moves}.`,
    draws: 'Das reicht nur zum Remis.',
    winsTooLate: (moves) => `Das gewinnt auch, braucht aber ${moves} Züge.`,
    noWinInTime: 'Das gewinnt nicht rechtzeitig.',
  },
} satisfies typeof english;
