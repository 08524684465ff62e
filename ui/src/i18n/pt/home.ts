import type english from '../en/home';
import { pluralIn } from '../plural';

const plural = pluralIn('pt');

export default {
  title: 'Início',
  yourGame: 'Sua partida',
  against: (name) => `Contra ${name}`,
  todaysPuzzle: 'O desafio de hoje',
  winIn: (moves) => plural(moves, 'Vença em # jogada', 'Vença em # jogadas'),
  solved: 'Resolvido! Amanhã tem outro',
  nextLesson: 'Próxima lição',
  nextOpponent: 'Próximo adversário',
  play: 'Jogar',
} satisfies typeof english;
