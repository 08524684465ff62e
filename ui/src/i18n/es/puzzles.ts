import type english from '../en/puzzles';
import { pluralIn } from '../plural';

const plural = pluralIn('es');

export default {
  puzzle: 'Problema',
  daily: 'Problema del día',
  task: (name, moves) => `${name} juega y gana en ${moves}`,
  streak: (days) => plural(days, '# día seguido', '# días seguidos'),
  solve: 'Resolver',
  solveAgain: 'Resuelto hoy',
  atYourLevel: 'A tu nivel',
  rating: (points) => `Puntuación: ${points}`,
  selections: {
    all: 'De todos los juegos',
    ultimate: 'Ultimate',
    fourInARow: 'Cuatro en raya',
    gravity: 'Gravedad',
    misere: 'Misère',
    wild: 'Comodín',
    own: 'De tus partidas',
  },
  noneOfYourOwn: 'Revisa una partida: aquí salen las victorias que se te escaparon.',
  solvedOf: (solved, total) =>
    `Resueltos: ${solved} de ${plural(total, '# problema', '# problemas')}`,
  goOn: (moves) => plural(moves, '¡Bien! Queda # jugada', '¡Bien! Quedan # jugadas'),
  checking: 'Veamos…',
  solved: '¡Resuelto!',
  solution: 'Solución',
  retry: 'Reintentar',
  skip: 'Saltar',
  next: 'Siguiente problema',
  consequences: {
    loses: 'Eso pierde la partida.',
    losesIn: (moves) => `Ahora el rival gana en ${moves}.`,
    draws: 'Eso solo empata.',
    winsTooLate: (moves) => `También gana, pero tarda ${moves} jugadas.`,
    noWinInTime: 'Eso no gana a tiempo.',
  },
} satisfies typeof english;
