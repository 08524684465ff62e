import type english from '../en/ladder';

export default {
  lines: {
    chick: 'Acabei de sair do ovo. Bico aqui e ali!',
    squirrel: 'Junto as minhas linhas e esqueço as suas.',
    turtle: 'Devagar e sempre. Eu bloqueio, bloqueio, bloqueio.',
    frog: 'O meio é a minha folha no lago. Sempre pulo lá.',
    parrot: 'Você joga de um lado, eu jogo do outro!',
    bear: 'Penso um pouco, mas planos longos me dão sono.',
    crab: 'Ando de lado, por isso gosto dos lados.',
    tiger: 'Eu dou o bote! Ameaço sempre que posso.',
    owl: 'Sonho milhares de partidas antes de jogar.',
    fox: 'Que casa boa, não é? Eu faço armadilhas.',
    octopus: 'Tenho um braço em cada linha que você quer.',
    dragon: 'Quando enxergo o fim, não erro mais.',
  },
  linesInUltimate: {
    squirrel: 'Pego todo tabuleiro pequeno que consigo!',
    parrot: 'Eu imito você. Você escolhe uma casa, eu escolho a mesma!',
    tiger: 'Eu dou o bote! Ameaço um tabuleiro sempre que posso.',
    octopus: 'Mando você para onde quase não há espaço.',
  },
  avatars: {
    sun: 'Sol',
    moon: 'Lua',
    cloud: 'Nuvem',
    strawberry: 'Morango',
    cactus: 'Cacto',
    mushroom: 'Cogumelo',
    flower: 'Flor',
    ghost: 'Fantasma',
  },
  stars: (count, all) => `${count} de ${all} estrelas`,
  goals: {
    win: 'Vença',
    winUnaided: 'Vença sem ajuda',
    winSecond: 'Vença sem ajuda, jogando em segundo',
    draw: 'Empate',
    drawUnaided: 'Empate sem ajuda',
    drawSecond: 'Empate sem ajuda, jogando em segundo',
    finishSecond: 'Jogue até o fim sem ajuda, em segundo',
  },
} satisfies typeof english;
