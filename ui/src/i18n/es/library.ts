import type english from '../en/library';
import { pluralIn } from '../plural';

const plural = pluralIn('es');

export default {
  games: (count) => plural(count, '# partida', '# partidas'),
  someOf: (count, total) =>
    `${plural(count, '#', '#')} de ${plural(total, '# partida', '# partidas')}`,
  moves: (count) => plural(count, '# jugada', '# jugadas'),
  assisted: 'con ayuda',
  scores: {
    win: 'Ganada',
    draw: 'Empate',
    loss: 'Perdida',
  },
  reading: 'Leyendo tus partidas',
  empty: 'Aún no hay partidas',
  emptyNote:
    'Aquí se guardan todas tus partidas, terminadas o no. También puedes pegar el enlace de un amigo.',
  noMatch: 'No hay partidas de este tipo',
  showAll: 'Ver todas las partidas',
  filter: 'Filtrar',
  all: 'Todas',
  status: 'Partidas que se muestran',
  statuses: {
    unfinished: 'En curso',
    finished: 'Acabadas',
  },
  result: 'Resultado',
  playersName: 'Nombre de un jugador',
  show: (count) => plural(count, 'Ver # partida', 'Ver # partidas'),
  options: 'Opciones',
  resume: 'Continuar',
  putOnBoard: 'Poner en el tablero',
  namePlayers: 'Poner nombres',
  delete: 'Eliminar',
  deleted: (count) => plural(count, 'Partida eliminada.', '# partidas eliminadas.'),
  undo: 'Deshacer',
  share: 'Compartir un enlace',
  copyRecord: 'Copiar el registro',
  copyPosition: 'Copiar la posición',
  saveGame: 'Guardar en un archivo',
  copied: {
    link: 'Enlace copiado. Envíalo por cualquier chat.',
    record: 'Registro copiado.',
    position: 'Posición copiada.',
  },
  saved: 'Archivo guardado.',
  sendMove: 'Envía tu jugada a tu rival.',
  copyLink: 'Copiar enlace',
  paste: 'Pegar',
  open: 'Abrir',
  transfer: {
    title: 'Exportar e importar',
    note: 'Lleva tus partidas, ajustes y progreso a otro dispositivo, o guarda una copia. Al importar solo se añaden las partidas que faltan.',
    exportAll: 'Exportarlo todo',
    importAll: 'Importar un archivo',
    records: (count) =>
      plural(count, 'Guardar # partida como texto', 'Guardar # partidas como texto'),
  },
  importing: 'Importando',
  arrived: {
    added: 'Añadida a tus partidas.',
    continued: 'Tu partida sigue: las jugadas nuevas ya están en el tablero.',
    known: 'Ya tienes esta partida.',
    outdated: 'Tu copia de esta partida va más adelantada, así que se queda como está.',
    branched: 'Esta partida siguió otro camino que tu copia, así que se guardan las dos.',
  },
  imported: {
    added: (count) => plural(count, '# partida añadida.', '# partidas añadidas.'),
    continued: (count) => plural(count, '# tiene jugadas nuevas.', '# tienen jugadas nuevas.'),
    known: (count) => plural(count, '# ya estaba.', '# ya estaban.'),
    preferences: 'Ajustes aplicados.',
  },
  whichGame: '¿Qué juego es?',
  whichGameNote: 'El texto no lo dice, y sus jugadas valen para todos estos.',
  refused: 'No se pudo importar',
  unchanged: 'No se ha cambiado nada.',
  statistics: {
    empty: 'Aún no hay resultados',
    emptyNote:
      'Termina una partida contra el ordenador, o contra un amigo por enlace, y se contará aquí.',
    everyGame: 'Todos los juegos',
    help: 'Ayuda',
    unassisted: 'Sin ayuda',
    assisted: 'Con ayuda',
    apartNote:
      'Las partidas con jugadas deshechas, pistas, cambio de nivel o posición preparada cuentan como «Con ayuda».',
    uncounted: (count) =>
      plural(
        count,
        'No se cuenta # partida importada o jugada entre dos en este dispositivo.',
        'No se cuentan # partidas importadas o jugadas entre dos en este dispositivo.',
      ),
    wins: 'Victorias',
    draws: 'Empates',
    losses: 'Derrotas',
    streak: 'Racha actual',
    bestStreak: 'Mejor racha',
    streaks: (now, best) => `Racha: ${now}, mejor: ${best}`,
    tally: (wins, draws, losses) =>
      `${plural(wins, '# victoria', '# victorias')}, ${plural(draws, '# empate', '# empates')}, ${plural(losses, '# derrota', '# derrotas')}`,
    won: (share) => `${share} ganadas`,
    overTime: 'Evolución',
    spans: {
      days: 'Días',
      weeks: 'Semanas',
      months: 'Meses',
    },
    byLevel: 'Por nivel',
    byGame: 'Por juego',
    friends: 'Amigos, por enlace',
  },
  errors: {
    noSuchGame: 'Esa partida ya no está.',
    noPosition: 'Solo se pueden copiar posiciones de Ultimate.',
    link: {
      noLink: 'El texto no contiene ningún enlace de Ninefold.',
      damaged: 'El enlace está cortado o alterado. Pídelo otra vez.',
      newerVersion: 'El enlace es de un Ninefold más reciente. Actualiza para abrirlo.',
    },
    damagedArchive: (cause) => `El archivo exportado está dañado (${cause}).`,
    newerArchive: 'El archivo es de un Ninefold más reciente. Actualiza para abrirlo.',
    interrupted: (done, total) =>
      `El disco está lleno o bloqueado, y la importación paró tras ${done} de ${total} partidas. Repítela más tarde: ninguna se añade dos veces.`,
    emptyClipboard:
      'El portapapeles no tiene texto. Copia antes un enlace, un registro o una posición.',
    clipboard: (cause) => `No se pudo copiar (${cause}).`,
    readFile: (cause) => `No se pudo leer el archivo: ${cause}`,
    writeFile: (cause) => `No se pudo guardar el archivo: ${cause}`,
  },
  record: {
    tooLarge: (megabytes) => `Es demasiado grande: el límite es de ${megabytes} MB.`,
    noGame: 'No hay ninguna partida: el texto no tiene enlace, etiqueta ni jugada.',
    atLine: (line, problem) => `Línea ${line}: ${problem}.`,
    atMove: (line, move, written, problem) =>
      `Línea ${line}, jugada ${move}, ${written}: ${problem}.`,
    whichGame: 'el texto no dice qué juego es',
    whichDialect: 'el texto se puede leer de varias maneras',
    tooManyGames: (most) =>
      `Son demasiadas partidas: puedes importar ${plural(most, '#', '#')} de una vez.`,
    parts: {
      name: 'un nombre',
      tag: 'una etiqueta',
      tags: 'las etiquetas de una partida',
      comments: 'los comentarios de una partida',
      line: 'una línea',
    },
    tooLong: (part, most) => `el límite es de ${plural(most, '#', '#')} caracteres para ${part}`,
    tooManyWords: (most) =>
      `una partida puede tener como mucho ${plural(most, '#', '#')} jugadas y palabras`,
    cutShort: 'el texto se corta a mitad de una partida, le falta el final',
    brokenLink: 'el enlace está cortado, alterado o partido en dos',
    picture: 'Eso es una imagen. Ninefold solo lee partidas escritas como texto.',
    notText:
      'Ninefold no puede leer ese tipo de archivo. Guarda antes las partidas como texto sin formato.',
    json: 'Ese archivo es de otro programa y no tiene ninguna partida que Ninefold pueda leer.',
    unknownVariant: (written) =>
      `«${written}» no es un juego; los juegos son ultimate, 3x3, 4x4, 5x5 y four-in-a-row`,
    unknownResult: (written) => `el resultado debe ser 1-0, 0-1, ½-½ o *, no «${written}»`,
    wrongResult: (written, actual) =>
      `el resultado dice ${written}, pero la partida acabó ${actual}`,
    repeatedTag: (name) => `la etiqueta ${name} tiene dos valores distintos`,
    unclosedTag: (name) => `la etiqueta ${name} no está cerrada`,
    unclosedComment: 'un comentario se abre con { y no se cierra',
  },
  move: {
    notation: (example) => `en este juego las jugadas se escriben como ${example}`,
    numbering: (expected) => `aquí va el número ${expected}, así que falta o sobra una jugada`,
    numberOrColumn: 'puede ser un número de jugada o una columna; escribe los números con punto',
    moveOrText: 'puede ser una jugada o un comentario; pon los comentarios entre {llaves}',
    bracketed:
      'una jugada entre paréntesis puede ser real o una alternativa; pon los comentarios entre {llaves}',
    afterResult: 'va después del resultado',
    gameOver: 'la partida ya había terminado',
    offBoard: 'esa casilla no está en el tablero',
    taken: 'esa casilla ya estaba ocupada',
    wrongBoard: (mark, board) => `${mark} tenía que jugar en el tablero ${board}`,
    boardClosed: (board) => `el tablero ${board} estaba cerrado`,
    columnFull: (column) => `la columna ${column} estaba llena`,
    unsupported: 'la casilla de debajo estaba vacía',
  },
  position: {
    notUltimate: 'solo Ultimate puede empezar desde una posición escrita',
    fields: 'una posición necesita sus tableros, el turno y el tablero donde jugar o «-»',
    boardCount: (count) => `una posición tiene 9 tableros unidos por «/», no ${count}`,
    cells: (board) => `el tablero ${board} debe tener nueve signos entre «x», «o» y «.»`,
    side: (written) => `el turno debe ser «x» u «o», no «${written}»`,
    target: (written) => `el tablero donde jugar debe ser de 1 a 9 o «-», no «${written}»`,
    owners: (written) => `los dueños deben ser nueve signos entre «x», «o» y «.», no «${written}»`,
    twoLines: (board) =>
      `el tablero ${board} tiene una línea de cada jugador, lo que requiere +open y los dueños`,
    wrongOwner: (board) => `el dueño del tablero ${board} no concuerda con sus líneas`,
    twoWinners: 'los dos jugadores tienen tres tableros en línea',
  },
} satisfies typeof english;
