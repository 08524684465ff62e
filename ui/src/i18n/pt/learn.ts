import type english from '../en/learn';

export default {
  start: 'Começar',
  next: 'Próximo',
  again: 'De novo',
  tryAgain: 'Tentar de novo',
  showMe: 'Me mostre',
  nextLesson: 'Próxima lição',
  play: 'Jogar partida',
  wellDone: 'Muito bem!',
  notQuite: 'Quase',
  finished: 'Concluída',
  stepOf: (step, count) => `Passo ${step} de ${count}`,
  progress: (done, count) => `Concluídas: ${done} de ${count}`,
  hint: (mark, place) => `Tente um ${mark} aqui: ${place}.`,
  threat: (mark) => `completaria uma linha de ${mark}`,
  strategy: 'Estratégia do Ultimate',
  otherGames: 'Os outros jogos',
  rulesAndQuestions: 'Regras e perguntas',
  tryIt: 'Experimente no tabuleiro',
  commonMistakes: 'Erros comuns',
  commonQuestions: 'Perguntas frequentes',
  lessons: {
    tutorial: {
      title: 'Ultimate em um minuto',
      summary: 'Seis jogadas ensinam o jogo todo.',
    },
    sending: {
      title: 'Veja para onde manda',
      summary: 'Cada jogada escolhe o próximo tabuleiro.',
    },
    freeMoves: {
      title: 'Negue jogadas livres',
      summary: 'Escolher o tabuleiro é um presentão.',
    },
    centreAndCorners: {
      title: 'Centro e cantos',
      summary: 'Alguns tabuleiros valem mais.',
    },
    bigBoard: {
      title: 'Primeiro, o grande',
      summary: 'Um tabuleiro pode custar a partida.',
    },
    control: {
      title: 'Atraia o jogo',
      summary: 'Leve o jogo aos tabuleiros que você domina.',
    },
    twoAhead: {
      title: 'Duas jogadas à frente',
      summary: 'Sua jogada, a resposta, sua jogada.',
    },
    gravity: {
      title: 'Gravidade',
      summary: 'Uma ameaça ainda fora de alcance.',
    },
    misere: {
      title: 'Misère',
      summary: 'Faça o outro fechar a linha.',
    },
    wild: {
      title: 'Curinga',
      summary: 'As duas marcas são suas.',
    },
  },
  steps: {
    winBoard: {
      task: 'Ganhe o tabuleiro central',
      why: 'Você é o X. Três em linha ganham um tabuleiro pequeno.',
      solved: 'Esse tabuleiro é seu e ganha um X grande.',
    },
    send: {
      task: 'Mande O ao alto, à direita',
      why: 'A casa que você escolhe indica o tabuleiro onde O vai jogar.',
      solved: 'Casa superior direita, tabuleiro superior direito. O tem de jogar lá.',
    },
    follow: {
      task: 'Mande O para o centro',
      why: 'O também manda você. Siga a seta e jogue no tabuleiro aceso.',
      solved: 'Casa central, tabuleiro central. E assim vai, jogada a jogada.',
    },
    freeMove: {
      task: 'Livre! Ganhe um tabuleiro',
      why: 'O mandou você a um tabuleiro ganho. Ele fechou: jogue em qualquer aberto.',
      solved: 'Jogadas livres valem muito. Evite dar uma a O.',
    },
    drawnBoard: {
      task: 'Encha o tabuleiro central',
      why: 'Outra jogada livre. O precisa da última casa: chegue antes.',
      solved: 'Cheio e sem linha: o tabuleiro empatou e não é de ninguém.',
    },
    winGame: {
      task: 'Vença a partida',
      why: 'Três tabuleiros em linha vencem. Você já tem dois.',
      solved: 'Você venceu e já sabe as regras. Vamos jogar de verdade?',
    },
    sendSafely: {
      task: 'Não dê um tabuleiro a O',
      why: 'O tem dois em linha em três tabuleiros. Mande O para outro.',
      solved: 'Ali O não ganha nada. Olhe o próximo tabuleiro antes de cada jogada.',
    },
    denyFreeMove: {
      task: 'Não dê jogada livre',
      why: 'Quatro tabuleiros estão fechados. Mande O para um aberto.',
      solved: 'O tem um só tabuleiro para jogar, e não cinco.',
    },
    takeCentre: {
      task: 'Ganhe o melhor tabuleiro',
      why: 'Dá para ganhar um de três. Qual está em mais linhas grandes?',
      solved: 'O centro está em quatro linhas, mais que qualquer outro.',
    },
    takeCorner: {
      task: 'Ganhe o segundo melhor',
      why: 'Desta vez o centro é de O. De novo há três para escolher.',
      solved: 'Um canto está em três linhas; um lado, só em duas.',
    },
    refuseBait: {
      task: 'Continue na partida',
      why: 'Dá para ganhar este tabuleiro. Veja antes o que falta para a linha de O.',
      solved: 'Ganhá-lo mandaria O para baixo, à esquerda, para vencer a partida.',
    },
    getSent: {
      task: 'Force O a ajudar você',
      why: 'Ache o tabuleiro onde toda casa vazia manda você a um que dá para ganhar.',
      solved: 'O tem três casas para escolher, e todas dão um tabuleiro a você.',
    },
    winInTwo: {
      task: 'Vença em duas jogadas',
      why: 'Você precisa do tabuleiro superior. Obrigue O a deixar você entrar.',
      solved: 'Toda resposta manda você para cima ou dá uma jogada livre.',
    },
    drop: {
      task: 'Faça quatro em linha',
      why: 'Escolha uma coluna. Seu X cai na casa vazia mais baixa.',
      solved: 'Valem linhas horizontais, verticais e diagonais.',
    },
    theirThreat: {
      task: 'Não sirva de degrau para O',
      why: 'O venceria na casa pontilhada, mas ainda não alcança. Deixe assim.',
      solved: 'Enquanto a casa de baixo estiver vazia, a ameaça espera.',
    },
    yourThreat: {
      task: 'Deixe O fazer seu degrau',
      why: 'Agora a casa pontilhada é a sua. Quem deve preencher a de baixo?',
      solved: 'O fica sem outras jogadas e tem de erguer você até a vitória.',
    },
    avoidLine: {
      task: 'Não faça linha',
      why: 'No Misère, três seus em linha perdem. Ache a casa segura.',
      solved: 'A salvo. As outras duas casas perdiam.',
    },
    squeeze: {
      task: 'Deixe O sem saída',
      why: 'Não bloqueie! Ocupe a única casa segura para O.',
      solved: 'Toda casa que sobra faz linha de O, então você vence.',
    },
    eitherMark: {
      task: 'Complete uma linha',
      why: 'No Curinga você põe X ou O. Escolha a marca e depois a casa.',
      solved: 'A linha é de O, mas quem completou foi você: vitória sua.',
    },
    noPair: {
      task: 'Não deixe linha pronta',
      why: 'Com duas iguais e um espaço, seu adversário completa a linha.',
      solved: 'Nada para completar. No Curinga, ameaça é presente.',
    },
    trap: {
      task: 'Arme uma armadilha',
      why: 'Ache uma jogada segura em que toda resposta deixe uma linha para você.',
      solved: 'Venha o que vier, você completa uma linha.',
    },
  },
  misses: {
    noLine: 'Isso não faz linha. Procure uma em que falte só uma marca.',
    notFilled: 'Isso não enche um tabuleiro. Procure o que tem só uma casa vazia.',
    lesserBoard: (lines) =>
      `Esse tabuleiro está em ${lines} linhas grandes. Dá para ganhar um melhor.`,
    sentElsewhere: (board) =>
      `Essa casa manda O para o ${board.toLowerCase()}. Casa e tabuleiro combinam.`,
    gaveFreeMove: 'Essa casa aponta para um tabuleiro fechado: O joga em qualquer aberto.',
    gaveBoard: 'Isso manda O para um tabuleiro que ele ganha na hora.',
    noBoardNext: 'Dali, O pode mandar você para onde não há nada a ganhar.',
    gaveGame: 'Assim seu adversário vence já na jogada seguinte.',
    ownLine: 'Isso completa sua própria linha, e aqui linha perde.',
    gaveSquare: 'Você mesmo fez o degrau, e O fica com a sua casa.',
    escaped: 'Seu adversário tem esta resposta, e a vitória rápida escapa.',
  },
  rules: {
    send: {
      title: 'Sua casa escolhe o tabuleiro',
      text: 'Nove tabuleiros pequenos formam um grande. X começa onde quiser, e os dois se alternam. A casa jogada indica o tabuleiro da jogada seguinte: casa superior direita, tabuleiro superior direito.',
    },
    smallBoard: {
      title: 'Ganhe tabuleiros pequenos',
      text: 'Três marcas suas na horizontal, vertical ou diagonal tornam seu um tabuleiro pequeno.',
    },
    freeMove: {
      title: 'A jogada livre',
      text: 'Um tabuleiro ganho ou cheio está fechado. Se mandarem você para ele, jogue em qualquer tabuleiro aberto.',
    },
    openBoard: {
      title: 'Os ganhos seguem em jogo',
      text: 'Se mandarem você a um tabuleiro ganho, jogue nele, mas a primeira linha já decidiu o dono. Só um tabuleiro cheio deixa você jogar em qualquer um com espaço.',
    },
    drawnBoard: {
      title: 'Um tabuleiro empatado',
      text: 'Um tabuleiro que enche sem linha não conta para ninguém.',
    },
    sharedBoard: {
      title: 'Os empatados são dos dois',
      text: 'Um tabuleiro que enche sem linha conta para os dois. Se ao enchê-lo você fizer uma linha grande, vence, mesmo que o adversário também faça. Se só ele fizer, você perde.',
    },
    bigLine: {
      title: 'Vença a partida',
      text: 'Vence quem primeiro tiver três tabuleiros em linha.',
    },
    noBigLine: {
      title: 'Partida empatada',
      text: 'Se todos os tabuleiros estão ganhos ou cheios e não há linha grande, é empate, não importa quem tenha mais.',
    },
    mostBoards: {
      title: 'Sem linha? Conte os tabuleiros',
      text: 'Se todos os tabuleiros estão ganhos ou cheios e não há linha grande, vence quem ganhou mais. Números iguais dão empate.',
    },
    place: {
      title: 'Um de cada vez',
      text: 'Na sua vez, ponha uma marca em qualquer casa vazia.',
    },
    drop: {
      title: 'As marcas caem',
      text: 'Cada um, na sua vez, escolhe uma coluna. A marca cai na casa vazia mais baixa. Em coluna cheia não cabe mais nada.',
    },
    eitherMark: {
      title: 'X ou O, como quiser',
      text: 'As marcas não têm dono: escolha uma a cada vez. Uma linha é toda de X ou toda de O, e conta para quem põe a última.',
    },
    line: {
      title: 'Uma linha vence',
      text: (length) =>
        `Complete uma linha de ${length} iguais na horizontal, vertical ou diagonal, e você vence.`,
    },
    misereLine: {
      title: 'Uma linha perde',
      text: (length) =>
        `Complete uma linha de ${length} iguais na horizontal, vertical ou diagonal, e você perde. Não vale passar a vez.`,
    },
    fullBoard: {
      title: 'Empate',
      text: 'Se o tabuleiro encher sem linha, ninguém vence.',
    },
  },
  mistakes: {
    wrongBoard: {
      title: 'Confundir casa e tabuleiro',
      text: 'Quem manda você é a casa da última jogada, não o tabuleiro em que ela foi feita.',
    },
    greed: {
      title: 'Querer todos os tabuleiros',
      text: 'Antes de ganhar um tabuleiro, veja para onde essa casa manda o adversário.',
    },
    freeMoves: {
      title: 'Dar jogadas livres',
      text: 'Quando um tabuleiro fecha, a casa dele em todos os outros passa a dar jogada livre ao adversário.',
    },
    diagonals: {
      title: 'Não ver uma diagonal',
      text: 'Linhas inclinadas passam batido. Confira os dois sentidos antes de jogar.',
    },
    noBlock: {
      title: 'Olhar só a sua linha',
      text: 'Se não dá para vencer agora, veja primeiro se o adversário consegue.',
    },
    almostLine: {
      title: 'Deixar uma linha quase pronta',
      text: 'O adversário também tem as duas marcas, e joga antes de você.',
    },
    safeMoves: {
      title: 'Ficar sem jogadas seguras',
      text: 'Conte as jogadas que não fazem linha. Perde quem ficar sem elas primeiro.',
    },
    stepUp: {
      title: 'Servir de degrau',
      text: 'Cada marca libera a casa de cima. Veja o que o adversário faria ali.',
    },
  },
  questions: {
    wonTarget: 'E se me mandarem a um tabuleiro ganho ou cheio?',
    pointsBack: 'E se uma jogada ganhar o próprio tabuleiro que indica?',
    draws: 'A partida pode terminar empatada?',
    perfectPlay: 'Quem vence com jogo perfeito?',
    computer: 'Como o computador joga?',
    names: 'O jogo tem outros nomes?',
  },
  answers: {
    closedTarget:
      'Você tem jogada livre: qualquer casa vazia de qualquer tabuleiro aberto. A casa escolhida manda o adversário como sempre.',
    openTarget:
      'Com tabuleiros abertos, você joga nele enquanto houver casa vazia. Se estiver cheio, vale qualquer casa vazia.',
    closesAtOnce: 'O tabuleiro fecha na hora, e o outro jogador tem jogada livre.',
    staysOpen: 'O outro jogador tem de jogar nele, a menos que a jogada também o tenha enchido.',
    draws:
      'Sim, se acabar sem uma linha decisiva. Quando o Ninefold vê que ninguém mais consegue uma, oferece encerrar antes.',
    equalBoards:
      'Só se não houver linha grande e os dois tiverem ganhado o mesmo número de tabuleiros.',
    computer:
      'Ele testa muitas continuações e escolhe a jogada que se sai melhor. Níveis mais altos testam mais. O Fácil costuma jogar ao acaso, e o Mestre joga com perfeição quando enxerga até o fim. Tudo acontece no seu aparelho.',
    names:
      'Em inglês é Ultimate Tic-Tac-Toe, e também Super, Meta ou Strategic Tic-Tac-Toe. As regras variam um pouco de lugar para lugar, por isso uma nova partida oferece três regras opcionais.',
  },
  sheet: {
    title: 'Jogue no papel',
    text: (game) =>
      `${game}: as regras e tabuleiros em branco em uma página, para salvar e imprimir.`,
    a4: 'PDF em A4',
    letter: 'PDF em carta',
  },
} satisfies typeof english;
