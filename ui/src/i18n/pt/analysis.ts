import type english from '../en/analysis';

export default {
  first: 'Início da partida',
  previous: 'Jogada anterior',
  next: 'Próxima jogada',
  last: 'Última jogada',
  playOn: 'Jogar daqui',
  paste: 'Colar uma posição',
  pasteNote: 'Uma posição de Ultimate ou as jogadas de qualquer partida.',
  analyse: 'Analisar',
  variations: 'Variantes',
  backToGame: 'Voltar à partida',
  dropVariation: 'Remover esta variante',
  proven: 'Provado',
  estimated: 'Estimado',
  provenDraw: 'Empate com o melhor jogo',
  winsIn: (name, moves) => `${name} vence em ${moves}`,
  letters: {
    win: 'V',
    loss: 'D',
  },
  legend:
    'As porcentagens são estimativas; o empate vale metade. As fichas são provas: V3 vence em 3, D3 perde em 3, = empata.',
  best: (move) => `Melhor: ${move}.`,
  bestLine: 'Melhor sequência:',
} satisfies typeof english;
