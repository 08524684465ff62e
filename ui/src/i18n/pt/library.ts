import type english from '../en/library';
import { pluralIn } from '../plural';

const plural = pluralIn('pt');

export default {
  games: (count) => plural(count, '# partida', '# partidas'),
  someOf: (count, total) =>
    `${plural(count, '#', '#')} de ${plural(total, '# partida', '# partidas')}`,
  moves: (count) => plural(count, '# jogada', '# jogadas'),
  assisted: 'com ajuda',
  scores: {
    win: 'Vitória',
    draw: 'Empate',
    loss: 'Derrota',
  },
  reading: 'Lendo suas partidas',
  empty: 'Ainda não há partidas',
  emptyNote:
    'Todas as suas partidas ficam aqui, terminadas ou não. Você também pode colar o link de um amigo.',
  noMatch: 'Nenhuma partida desse tipo',
  showAll: 'Ver todas as partidas',
  filter: 'Filtrar',
  all: 'Todas',
  status: 'Partidas exibidas',
  statuses: {
    unfinished: 'Em aberto',
    finished: 'Concluídas',
  },
  result: 'Resultado',
  playersName: 'Nome de um jogador',
  show: (count) => plural(count, 'Ver # partida', 'Ver # partidas'),
  options: 'Opções',
  resume: 'Continuar',
  putOnBoard: 'Pôr no tabuleiro',
  namePlayers: 'Dar nome aos jogadores',
  delete: 'Excluir',
  deleted: (count) => plural(count, 'Partida excluída.', '# partidas excluídas.'),
  undo: 'Desfazer',
  share: 'Compartilhar um link',
  copyRecord: 'Copiar o registro',
  copyPosition: 'Copiar a posição',
  saveGame: 'Salvar em arquivo',
  copied: {
    link: 'Link copiado. Envie por qualquer app de mensagens.',
    record: 'Registro copiado.',
    position: 'Posição copiada.',
  },
  saved: 'Arquivo salvo.',
  sendMove: 'Envie sua jogada ao adversário.',
  copyLink: 'Copiar link',
  paste: 'Colar',
  open: 'Abrir',
  transfer: {
    title: 'Exportar e importar',
    note: 'Leve suas partidas, ajustes e progresso para outro aparelho, ou guarde uma cópia. A importação só acrescenta as partidas que faltam.',
    exportAll: 'Exportar tudo',
    importAll: 'Importar um arquivo',
    records: (count) =>
      plural(count, 'Salvar # partida como texto', 'Salvar # partidas como texto'),
  },
  importing: 'Importando',
  arrived: {
    added: 'Adicionada às suas partidas.',
    continued: 'Sua partida continua: as novas jogadas estão no tabuleiro.',
    known: 'Você já tem esta partida.',
    outdated: 'Sua cópia desta partida está mais adiantada, então fica como está.',
    branched: 'Esta partida seguiu outro rumo que a sua cópia, então as duas ficam guardadas.',
  },
  imported: {
    added: (count) => `Partidas adicionadas: ${plural(count, '#', '#')}.`,
    continued: (count) => plural(count, '# tem novas jogadas.', '# têm novas jogadas.'),
    known: (count) => plural(count, '# já estava aqui.', '# já estavam aqui.'),
    preferences: 'Ajustes aplicados.',
  },
  whichGame: 'Que jogo é este?',
  whichGameNote: 'O texto não diz, e as jogadas servem para todos estes.',
  refused: 'Não deu para importar',
  unchanged: 'Nada foi alterado.',
  statistics: {
    empty: 'Ainda não há resultados',
    emptyNote:
      'Termine uma partida contra o computador, ou contra um amigo por link, e ela será contada aqui.',
    everyGame: 'Todos os jogos',
    help: 'Ajuda',
    unassisted: 'Sem ajuda',
    assisted: 'Com ajuda',
    apartNote:
      'Partidas com jogadas desfeitas, dicas, troca de nível ou posição montada contam como “Com ajuda”.',
    uncounted: (count) =>
      plural(
        count,
        '# partida importada ou jogada a dois neste aparelho fica de fora.',
        '# partidas importadas ou jogadas a dois neste aparelho ficam de fora.',
      ),
    wins: 'Vitórias',
    draws: 'Empates',
    losses: 'Derrotas',
    streak: 'Sequência atual',
    bestStreak: 'Melhor sequência',
    streaks: (now, best) => `Sequência: ${now}, melhor: ${best}`,
    tally: (wins, draws, losses) =>
      `${plural(wins, '# vitória', '# vitórias')}, ${plural(draws, '# empate', '# empates')}, ${plural(losses, '# derrota', '# derrotas')}`,
    won: (share) => `${share} de vitórias`,
    overTime: 'Ao longo do tempo',
    spans: {
      days: 'Dias',
      weeks: 'Semanas',
      months: 'Meses',
    },
    byLevel: 'Por nível',
    byGame: 'Por jogo',
    friends: 'Amigos, por link',
  },
  errors: {
    noSuchGame: 'Essa partida não existe mais.',
    noPosition: 'Só dá para copiar posições do Ultimate.',
    link: {
      noLink: 'O texto não contém um link do Ninefold.',
      damaged: 'O link foi cortado ou alterado. Peça de novo.',
      newerVersion: 'O link veio de um Ninefold mais novo. Atualize para abri-lo.',
    },
    damagedArchive: (cause) => `O arquivo exportado está danificado (${cause}).`,
    newerArchive: 'O arquivo veio de um Ninefold mais novo. Atualize para abri-lo.',
    interrupted: (done, total) =>
      `O disco está cheio ou bloqueado, e a importação parou após ${done} de ${total} partidas. Repita mais tarde: nenhuma entra duas vezes.`,
    emptyClipboard:
      'A área de transferência não tem texto. Copie antes um link, um registro ou uma posição.',
    clipboard: (cause) => `Não deu para copiar (${cause}).`,
    readFile: (cause) => `Não deu para ler o arquivo: ${cause}`,
    writeFile: (cause) => `Não deu para salvar o arquivo: ${cause}`,
  },
  record: {
    tooLarge: (megabytes) => `É grande demais: o limite é de ${megabytes} MB.`,
    noGame: 'Nenhuma partida encontrada: o texto não tem link, etiqueta nem jogada.',
    atLine: (line, problem) => `Linha ${line}: ${problem}.`,
    atMove: (line, move, written, problem) =>
      `Linha ${line}, jogada ${move}, ${written}: ${problem}.`,
    whichGame: 'o texto não diz que jogo é este',
    unknownVariant: (written) =>
      `“${written}” não é um jogo; os jogos são ultimate, 3x3, 4x4, 5x5 e four-in-a-row`,
    unknownResult: (written) => `o resultado deve ser 1-0, 0-1, ½-½ ou *, não “${written}”`,
    wrongResult: (written, actual) =>
      `o resultado diz ${written}, mas a partida terminou em ${actual}`,
    repeatedTag: (name) => `a etiqueta ${name} tem dois valores diferentes`,
    unclosedTag: (name) => `a etiqueta ${name} não foi fechada`,
    unclosedComment: 'um comentário abre com { e não fecha',
  },
  move: {
    notation: (example) => `neste jogo as jogadas são escritas como ${example}`,
    numbering: (expected) => `aqui vai o número ${expected}, então falta ou sobra uma jogada`,
    numberOrColumn: 'pode ser um número de jogada ou uma coluna; escreva os números com ponto',
    moveOrText: 'pode ser uma jogada ou um comentário; ponha comentários entre {chaves}',
    bracketed:
      'uma jogada entre parênteses pode ser real ou uma alternativa; ponha comentários entre {chaves}',
    afterResult: 'ela vem depois do resultado',
    gameOver: 'a partida já tinha acabado',
    offBoard: 'essa casa não existe no tabuleiro',
    taken: 'essa casa já estava ocupada',
    wrongBoard: (mark, board) => `${mark} tinha que jogar no tabuleiro ${board}`,
    boardClosed: (board) => `o tabuleiro ${board} estava fechado`,
    columnFull: (column) => `a coluna ${column} estava cheia`,
    unsupported: 'a casa de baixo estava vazia',
  },
  position: {
    notUltimate: 'só o Ultimate pode começar de uma posição escrita',
    fields: 'uma posição precisa dos tabuleiros, de quem joga e do tabuleiro da vez ou “-”',
    boardCount: (count) => `uma posição tem 9 tabuleiros unidos por “/”, não ${count}`,
    cells: (board) => `o tabuleiro ${board} deve ter nove sinais entre “x”, “o” e “.”`,
    side: (written) => `quem joga deve ser “x” ou “o”, não “${written}”`,
    target: (written) => `o tabuleiro da vez deve ser de 1 a 9 ou “-”, não “${written}”`,
    owners: (written) => `os donos devem ser nove sinais entre “x”, “o” e “.”, não “${written}”`,
    twoLines: (board) =>
      `o tabuleiro ${board} tem uma linha de cada jogador, o que exige +open e os donos`,
    wrongOwner: (board) => `o dono do tabuleiro ${board} não condiz com as linhas dele`,
    twoWinners: 'os dois jogadores têm três tabuleiros em linha',
  },
} satisfies typeof english;
