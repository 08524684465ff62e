import type english from '../en/setup';

export default {
  game: 'Juego',
  families: {
    ultimate: 'Nueve tableros en uno. Tu casilla elige su tablero.',
    gravity: 'Elige una columna y tu marca cae.',
    classic: 'Juega donde quieras y haz línea antes.',
    fourInARow: 'Siete columnas. Alinea cuatro.',
  },
  size: 'Tamaño del tablero',
  lineLength: (length) => `Una línea tiene ${length} marcas.`,
  options: {
    open: 'Un tablero ganado sigue en juego hasta llenarse. Se sabe que el primer jugador puede forzar la victoria.',
    shared: 'Un tablero lleno sin línea cuenta para los dos.',
    most: 'Si nadie alinea tres tableros, gana quien tenga más.',
    misere: 'Al revés: quien completa una línea pierde.',
    wild: 'Pon una X o una O, como quieras. La línea es de quien la completa.',
  },
  knownValues: {
    firstWins:
      'Con juego perfecto gana el primer jugador. Empieza tú para tener opciones contra Experto.',
    secondWins:
      'Con juego perfecto gana el segundo jugador. Deja que Experto empiece para tener opciones.',
    draw: 'Con juego perfecto es empate: empatar con Experto es lo máximo.',
    unknown: 'Ninefold no sabe quién gana este juego con juego perfecto.',
  },
  players: 'Jugadores',
  opponent: 'Rival',
  friend: 'Otra persona',
  yourSeat: 'Tu bando lo juega',
  level: 'Nivel',
  strength: 'Fuerza',
  stops: {
    easy: 'A menudo juega al azar. Ideal para aprender.',
    medium: 'Piensa un poco y no ve los planes profundos.',
    hard: 'Prueba miles de partidas antes de cada jugada.',
    expert: 'Juega perfecto siempre que ve hasta el final.',
  },
  adaptive: 'Sigue tus resultados para igualar las partidas.',
  rating: (points) => `Tu puntuación en este juego es ${points}.`,
  thinkTime: 'Tiempo para pensar',
  starter: 'Quién empieza',
  starters: {
    you: 'Tú',
    opponent: 'Rival',
    alternate: 'Alternar',
  },
  start: 'Empezar',
} satisfies typeof english;
