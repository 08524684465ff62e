export default {
  first: 'Start of the game',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
  playOn: 'Play from here',
  paste: 'Paste a position',
  pasteNote: 'An Ultimate position, or the moves of any game.',
  analyse: 'Analyse',
  variations: 'Variations',
  backToGame: 'Back to the game',
  dropVariation: 'Remove this variation',
  proven: 'Proven',
  estimated: 'Estimated',
  provenDraw: 'A draw with best play',
  winsIn: (name: string, moves: number) => `${name} wins in ${moves}`,
  letters: {
    win: 'W',
    loss: 'L',
  },
  legend:
    'Percentages are estimates, a draw counting half. Solid chips are proofs: W3 wins in 3, L3 loses in 3, = draws.',
  best: (move: string) => `Best: ${move}.`,
  bestLine: 'Best line:',
  impossible: {
    fields: 'A position needs its rows joined by “/”, and then x or o for whose turn it is.',
    shape: (rows: number, columns: number) =>
      `This game has ${rows} rows of ${columns} squares. Write each square as x, o or a dot.`,
    floating: (column: number) =>
      `A mark in column ${column} hangs in the air. Fill the gap below it.`,
    counts: (one: string, ones: number, other: string, others: number) =>
      `${one} has ${ones} and ${other} has ${others}. Players take turns, so nobody can be two ahead.`,
    wrongTurn: (side: string) => `${side} has one mark more, so it must be the other side’s turn.`,
    twoLines: 'There is a line of each kind, but the first line ends the game.',
    playedOn: (side: string) => `The game would have ended earlier, when ${side} got a line.`,
  },
};
