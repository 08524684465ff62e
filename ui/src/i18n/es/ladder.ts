import type english from '../en/ladder';

export default {
  lines: {
    chick: 'Acabo de salir del huevo. ¡Picoteo aquí y allá!',
    squirrel: 'Amontono mis líneas y me olvido de las tuyas.',
    turtle: 'Despacio y sin riesgo. Yo bloqueo y bloqueo.',
    frog: 'El centro es mi nenúfar. Siempre salto ahí.',
    parrot: '¡Tú juegas en un lado y yo en el otro!',
    bear: 'Pienso un poco, pero los planes largos me dan sueño.',
    crab: 'Camino de lado, así que me gustan los lados.',
    tiger: '¡Al ataque! Amenazo siempre que puedo.',
    owl: 'Sueño miles de partidas antes de jugar.',
    fox: 'Qué buena casilla, ¿verdad? Yo pongo trampas.',
    octopus: 'Tengo un brazo en cada línea que quieres.',
    dragon: 'Cuando veo el final, ya no fallo.',
  },
  linesInUltimate: {
    squirrel: '¡Agarro todos los tableros pequeños que puedo!',
    parrot: 'Te copio. ¡Eliges una casilla y yo elijo la misma!',
    tiger: '¡Al ataque! Amenazo un tablero siempre que puedo.',
    octopus: 'Te mando adonde casi no queda sitio.',
  },
  avatars: {
    sun: 'Sol',
    moon: 'Luna',
    cloud: 'Nube',
    strawberry: 'Fresa',
    cactus: 'Cactus',
    mushroom: 'Seta',
    flower: 'Flor',
    ghost: 'Fantasma',
  },
  stars: (count, all) => `${count} de ${all} estrellas`,
  goals: {
    win: 'Gana',
    winUnaided: 'Gana sin ayuda',
    winSecond: 'Gana sin ayuda y sin empezar tú',
    draw: 'Empata',
    drawUnaided: 'Empata sin ayuda',
    drawSecond: 'Empata sin ayuda y sin empezar tú',
    finishSecond: 'Juega hasta el final sin ayuda y sin empezar tú',
  },
} satisfies typeof english;
