import type english from '../en/analysis';

export default {
  first: 'Inicio de la partida',
  previous: 'Jugada anterior',
  next: 'Jugada siguiente',
  last: 'Última jugada',
  playOn: 'Jugar desde aquí',
  paste: 'Pegar una posición',
  pasteNote: 'Una posición de Ultimate o las jugadas de cualquier partida.',
  analyse: 'Analizar',
  variations: 'Variantes',
  backToGame: 'Volver a la partida',
  dropVariation: 'Quitar esta variante',
  proven: 'Demostrado',
  estimated: 'Estimado',
  provenDraw: 'Empate con el mejor juego',
  winsIn: (name, moves) => `${name} gana en ${moves}`,
  letters: {
    win: 'G',
    loss: 'P',
  },
  legend:
    'Los porcentajes son estimaciones; el empate cuenta la mitad. Las fichas son pruebas: G3 gana en 3, P3 pierde en 3, = empata.',
  best: (move) => `Mejor: ${move}.`,
  bestLine: 'Mejor línea:',
  impossible: {
    fields:
      'Una posición necesita sus filas unidas con «/» y luego x u o para decir a quién le toca.',
    shape: (rows, columns) =>
      `Este juego tiene ${rows} filas de ${columns} casillas. Escribe cada casilla como x, o o un punto.`,
    floating: (column) =>
      `Una marca de la columna ${column} flota en el aire. Rellena el hueco de debajo.`,
    counts: (one, ones, other, others) =>
      `${one} tiene ${ones} y ${other} tiene ${others}. Se juega por turnos, así que nadie puede llevar dos más.`,
    wrongTurn: (side) => `${side} tiene una marca más, así que le toca al otro bando.`,
    twoLines: 'Hay una línea de cada tipo, pero la primera ya termina la partida.',
    playedOn: (side) => `La partida habría terminado antes, con la línea de ${side}.`,
  },
} satisfies typeof english;
