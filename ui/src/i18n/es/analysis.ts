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
} satisfies typeof english;
