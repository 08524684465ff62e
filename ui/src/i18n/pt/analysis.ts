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
  impossible: {
    fields:
      'Uma posição precisa das fileiras unidas por “/” e depois x ou o para dizer de quem é a vez.',
    shape: (rows, columns) =>
      `Este jogo tem ${rows} fileiras de ${columns} casas. Escreva cada casa como x, o ou um ponto.`,
    floating: (column) =>
      `Uma marca da coluna ${column} está no ar. Preencha o buraco embaixo dela.`,
    counts: (one, ones, other, others) =>
      `${one} tem ${ones} e ${other} tem ${others}. Cada um joga na sua vez, então ninguém pode ter duas a mais.`,
    wrongTurn: (side) => `${side} tem uma marca a mais, então a vez é do outro lado.`,
    twoLines: 'Há uma linha de cada tipo, mas a primeira já acaba a partida.',
    playedOn: (side) => `A partida teria acabado antes, com a linha de ${side}.`,
  },
} satisfies typeof english;
