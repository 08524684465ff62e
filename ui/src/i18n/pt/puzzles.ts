import type english from '../en/puzzles';
import { pluralIn } from '../plural';

const plural = pluralIn('pt');

export default {
  puzzle: 'Desafio',
  daily: 'Desafio do dia',
  task: (name, moves) => `${name} joga e vence em ${moves}`,
  streak: (days) => plural(days, '# dia seguido', '# dias seguidos'),
  solve: 'Resolver',
  solveAgain: 'Resolvido hoje',
  atYourLevel: 'No seu nível',
  rating: (points) => `Pontuação: ${points}`,
  selections: {
    all: 'De todos os jogos',
    ultimate: 'Ultimate',
    fourInARow: 'Quatro em linha',
    gravity: 'Gravidade',
    misere: 'Misère',
    wild: 'Curinga',
    own: 'Das suas partidas',
  },
  noneOfYourOwn: 'Revise uma partida: as vitórias perdidas aparecem aqui.',
  solvedOf: (solved, total) =>
    `Resolvidos: ${solved} de ${plural(total, '# desafio', '# desafios')}`,
  goOn: (moves) => plural(moves, 'Certo! Falta # jogada', 'Certo! Faltam # jogadas'),
  checking: 'Vamos ver…',
  solved: 'Resolvido!',
  solution: 'Solução',
  retry: 'Tentar de novo',
  skip: 'Pular',
  next: 'Próximo desafio',
  consequences: {
    loses: 'Isso perde a partida.',
    losesIn: (moves) => `Agora o adversário vence em ${moves}.`,
    draws: 'Isso só empata.',
    winsTooLate: (moves) => `Também vence, mas leva ${moves} jogadas.`,
    noWinInTime: 'Isso não vence a tempo.',
  },
} satisfies typeof english;
