import type english from '../en/setup';

export default {
  game: 'Jogo',
  families: {
    ultimate: 'Nove tabuleiros em um. Sua casa escolhe o do rival.',
    gravity: 'Escolha uma coluna, e sua marca cai.',
    classic: 'Jogue onde quiser e faça linha primeiro.',
    fourInARow: 'Sete colunas. Alinhe quatro.',
  },
  size: 'Tamanho do tabuleiro',
  lineLength: (length) => `Uma linha tem ${length} marcas.`,
  options: {
    open: 'Um tabuleiro ganho segue em jogo até encher. Sabe-se que o primeiro jogador pode forçar a vitória.',
    shared: 'Um tabuleiro cheio sem linha conta para os dois.',
    most: 'Se ninguém alinhar três tabuleiros, vence quem tiver mais.',
    misere: 'Ao contrário: quem completa uma linha perde.',
    wild: 'Coloque X ou O, como quiser. A linha é de quem a completa.',
  },
  knownValues: {
    firstWins:
      'Com jogo perfeito, o primeiro jogador vence. Comece para ter chance contra o Mestre.',
    secondWins:
      'Com jogo perfeito, o segundo jogador vence. Deixe o Mestre começar para ter chance.',
    draw: 'Com jogo perfeito dá empate: empatar com o Mestre é o máximo.',
    unknown: 'O Ninefold não sabe quem vence este jogo com jogo perfeito.',
  },
  players: 'Jogadores',
  opponent: 'Adversário',
  friend: 'Um amigo',
  yourSeat: 'Quem joga do seu lado',
  level: 'Nível',
  strength: 'Força',
  stops: {
    easy: 'Joga muito ao acaso. Bom para aprender.',
    medium: 'Pensa um pouco e não vê planos profundos.',
    hard: 'Testa milhares de partidas antes de cada jogada.',
    expert: 'Joga com perfeição sempre que enxerga até o fim.',
  },
  adaptive: 'Acompanha seus resultados para equilibrar as partidas.',
  rating: (points) => `Sua pontuação neste jogo é ${points}.`,
  thinkTime: 'Tempo para pensar',
  starter: 'Quem começa',
  starters: {
    you: 'Você',
    opponent: 'Adversário',
    alternate: 'Alternar',
  },
  start: 'Começar',
} satisfies typeof english;
