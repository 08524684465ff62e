import type english from '../en/home';
import { pluralIn } from '../plural';

const plural = pluralIn('es');

export default {
  title: 'Inicio',
  yourGame: 'Tu partida',
  against: (name) => `Contra ${name}`,
  todaysPuzzle: 'El problema de hoy',
  winIn: (moves) => plural(moves, 'Gana en # jugada', 'Gana en # jugadas'),
  solved: '¡Resuelto! Mañana hay otro',
  nextLesson: 'Siguiente lección',
  nextOpponent: 'Siguiente rival',
  play: 'Jugar',
} satisfies typeof english;
