import type english from '../en/learn';

export default {
  start: 'Empezar',
  next: 'Siguiente',
  again: 'Otra vez',
  tryAgain: 'Reintentar',
  showMe: 'Muéstrame',
  nextLesson: 'Otra lección',
  play: 'Jugar partida',
  wellDone: '¡Muy bien!',
  notQuite: 'Casi',
  finished: 'Completada',
  stepOf: (step, count) => `Paso ${step} de ${count}`,
  progress: (done, count) => `Completadas: ${done} de ${count}`,
  hint: (mark, place) => `Prueba una ${mark} aquí: ${place}.`,
  threat: (mark) => `completaría una línea de ${mark}`,
  strategy: 'Estrategia de Ultimate',
  otherGames: 'Los otros juegos',
  rulesAndQuestions: 'Reglas y preguntas',
  tryIt: 'Pruébalo en el tablero',
  commonMistakes: 'Errores habituales',
  commonQuestions: 'Preguntas frecuentes',
  lessons: {
    tutorial: {
      title: 'Ultimate en un minuto',
      summary: 'Seis jugadas y sabrás jugar.',
    },
    sending: {
      title: 'Mira adónde envías',
      summary: 'Cada jugada elige también su tablero.',
    },
    freeMoves: {
      title: 'Niega jugadas libres',
      summary: 'Elegir tablero es un gran regalo.',
    },
    centreAndCorners: {
      title: 'Centro y esquinas',
      summary: 'Hay tableros que valen más.',
    },
    bigBoard: {
      title: 'Primero, el grande',
      summary: 'Un tablero puede costarte la partida.',
    },
    control: {
      title: 'Atrae el juego',
      summary: 'Lleva el juego a los tableros que dominas.',
    },
    twoAhead: {
      title: 'A dos jugadas vista',
      summary: 'Tu jugada, su respuesta, tu jugada.',
    },
    gravity: {
      title: 'Gravedad',
      summary: 'Una amenaza que aún no alcanzas.',
    },
    misere: {
      title: 'Misère',
      summary: 'Que la línea la haga el otro.',
    },
    wild: {
      title: 'Comodín',
      summary: 'Las dos marcas son tuyas.',
    },
  },
  steps: {
    winBoard: {
      task: 'Gana el tablero central',
      why: 'Juegas con X. Tres en línea ganan un tablero pequeño.',
      solved: 'Ese tablero es tuyo y se lleva una X grande.',
    },
    send: {
      task: 'Envía a O arriba a la derecha',
      why: 'La casilla que eliges marca el tablero donde debe jugar O.',
      solved: 'Casilla superior derecha, tablero superior derecho. O debe jugar ahí.',
    },
    follow: {
      task: 'Envía a O al centro',
      why: 'O también te envía. Sigue la flecha y juega en el tablero iluminado.',
      solved: 'Casilla central, tablero central. Así, turno tras turno.',
    },
    freeMove: {
      task: '¡Libre! Gana un tablero',
      why: 'O te envió a un tablero ganado. Está cerrado: juega en cualquiera abierto.',
      solved: 'Las jugadas libres valen mucho. Procura no dárselas a O.',
    },
    drawnBoard: {
      task: 'Llena el tablero central',
      why: 'Otra jugada libre. O necesita su última casilla: adelántate.',
      solved: 'Lleno y sin línea: ese tablero queda empatado y no es de nadie.',
    },
    winGame: {
      task: 'Gana la partida',
      why: 'Tres tableros en línea ganan. Ya tienes dos.',
      solved: 'Has ganado y ya sabes las reglas. ¿Jugamos de verdad?',
    },
    sendSafely: {
      task: 'No regales un tablero',
      why: 'O tiene dos en línea en tres tableros. Envía a O a otro.',
      solved: 'Ahí O no gana nada. Mira el siguiente tablero antes de cada jugada.',
    },
    denyFreeMove: {
      task: 'No des jugada libre',
      why: 'Hay cuatro tableros cerrados. Envía a O a uno abierto.',
      solved: 'O tiene un solo tablero para jugar, no cinco.',
    },
    takeCentre: {
      task: 'Gana el mejor tablero',
      why: 'Puedes ganar uno de tres. ¿Cuál está en más líneas grandes?',
      solved: 'El centro está en cuatro líneas, más que ningún otro.',
    },
    takeCorner: {
      task: 'Gana el segundo mejor',
      why: 'Esta vez el centro es de O. De nuevo puedes elegir entre tres.',
      solved: 'Una esquina está en tres líneas; un lado, solo en dos.',
    },
    refuseBait: {
      task: 'Sigue en la partida',
      why: 'Podrías ganar este tablero. Mira antes qué le falta a O para su línea.',
      solved: 'Ganarlo habría enviado a O abajo a la izquierda, a ganar la partida.',
    },
    getSent: {
      task: 'Obliga a O a ayudarte',
      why: 'Busca el tablero donde toda casilla de O te envía a uno que puedes ganar.',
      solved: 'O puede elegir entre tres casillas, y todas te dan un tablero.',
    },
    winInTwo: {
      task: 'Gana en dos jugadas',
      why: 'Necesitas el tablero superior. Obliga a O a dejarte entrar.',
      solved: 'Toda respuesta te envía al tablero superior o te da jugada libre.',
    },
    drop: {
      task: 'Haz cuatro en línea',
      why: 'Elige una columna. Tu X cae a la casilla libre más baja.',
      solved: 'Valen las líneas horizontales, verticales y diagonales.',
    },
    theirThreat: {
      task: 'No le des apoyo a O',
      why: 'O ganaría en la casilla punteada, pero aún no llega. Que siga así.',
      solved: 'Mientras la casilla de abajo esté vacía, la amenaza espera.',
    },
    yourThreat: {
      task: 'Que O te ponga el apoyo',
      why: 'Ahora la casilla punteada es la tuya. ¿Quién debería llenar la de abajo?',
      solved: 'O se queda sin otras jugadas y tiene que auparte a la victoria.',
    },
    avoidLine: {
      task: 'No hagas línea',
      why: 'En Misère, tres tuyas en línea pierden. Busca la casilla segura.',
      solved: 'A salvo. Las otras dos casillas perdían.',
    },
    squeeze: {
      task: 'Deja a O sin salida',
      why: '¡No bloquees! Ocupa la única casilla segura para O.',
      solved: 'Toda casilla que queda hace línea de O, así que ganas.',
    },
    eitherMark: {
      task: 'Completa una línea',
      why: 'En Comodín puedes poner X u O. Elige la marca y luego la casilla.',
      solved: 'La línea es de O, pero la completaste tú: ganas.',
    },
    noPair: {
      task: 'No dejes una línea a tiro',
      why: 'Con dos iguales y un hueco, tu rival completaría la línea.',
      solved: 'Nada que completar. En Comodín, una amenaza es un regalo.',
    },
    trap: {
      task: 'Tiende una trampa',
      why: 'Busca una jugada segura tras la que toda respuesta te deje una línea.',
      solved: 'Venga lo que venga, completas una línea.',
    },
  },
  misses: {
    noLine: 'Eso no hace línea. Busca una a la que falte una sola marca.',
    notFilled: 'Eso no llena un tablero. Busca el que tiene una sola casilla vacía.',
    lesserBoard: (lines) =>
      `Ese tablero está en ${lines} líneas grandes. Puedes ganar uno que está en más.`,
    sentElsewhere: (board) =>
      `Esa casilla envía a O al ${board.toLowerCase()}. Casilla y tablero coinciden.`,
    gaveFreeMove: 'Esa casilla apunta a un tablero cerrado: O juega en cualquiera abierto.',
    gaveBoard: 'Eso envía a O a un tablero que gana enseguida.',
    noBoardNext: 'Desde ahí, O puede enviarte adonde no ganas nada.',
    gaveGame: 'Así tu rival gana en la jugada siguiente.',
    ownLine: 'Eso completa tu propia línea, y aquí una línea pierde.',
    gaveSquare: 'Has puesto tú el apoyo, y O se queda tu casilla.',
    escaped: 'Tu rival tiene esta respuesta, y se esfuma la victoria rápida.',
  },
  rules: {
    send: {
      title: 'Tu casilla elige su tablero',
      text: 'Nueve tableros pequeños forman uno grande. X empieza donde quiera y se juega por turnos. La casilla recién jugada indica el tablero de la jugada siguiente: casilla superior derecha, tablero superior derecho.',
    },
    smallBoard: {
      title: 'Gana tableros pequeños',
      text: 'Tres marcas tuyas en horizontal, vertical o diagonal hacen tuyo un tablero pequeño.',
    },
    freeMove: {
      title: 'La jugada libre',
      text: 'Un tablero ganado o lleno está cerrado. Si te envían a uno, juega en cualquier tablero abierto.',
    },
    openBoard: {
      title: 'Los ganados siguen en juego',
      text: 'Si te envían a un tablero ganado, juegas en él, aunque su primera línea ya decidió de quién es. Solo uno lleno te deja jugar en cualquiera con sitio.',
    },
    drawnBoard: {
      title: 'Un tablero empatado',
      text: 'Un tablero que se llena sin línea no cuenta para nadie.',
    },
    sharedBoard: {
      title: 'Los empatados se comparten',
      text: 'Un tablero que se llena sin línea cuenta para los dos. Si al llenarlo logras una línea grande, ganas, aunque tu rival también logre una. Si solo la logra tu rival, pierdes.',
    },
    bigLine: {
      title: 'Gana la partida',
      text: 'Gana quien primero tenga tres tableros en línea.',
    },
    noBigLine: {
      title: 'Partida empatada',
      text: 'Si todos los tableros están ganados o llenos y no hay línea grande, es empate, tenga quien tenga más.',
    },
    mostBoards: {
      title: '¿Sin línea? Cuenta tableros',
      text: 'Si todos los tableros están ganados o llenos y no hay línea grande, gana quien haya ganado más. Si son los mismos, es empate.',
    },
    place: {
      title: 'Por turnos',
      text: 'En tu turno, pon una marca en cualquier casilla vacía.',
    },
    drop: {
      title: 'Las marcas caen',
      text: 'Por turnos, se elige una columna. La marca cae a su casilla libre más baja. En una columna llena no caben más.',
    },
    eitherMark: {
      title: 'X u O, como quieras',
      text: 'Las marcas no tienen dueño: elige una en cada turno. Una línea es toda de X o toda de O, y cuenta para quien pone la última.',
    },
    line: {
      title: 'Una línea gana',
      text: (length) =>
        `Completa una línea de ${length} iguales en horizontal, vertical o diagonal, y ganas.`,
    },
    misereLine: {
      title: 'Una línea pierde',
      text: (length) =>
        `Completa una línea de ${length} iguales en horizontal, vertical o diagonal, y pierdes. No se puede pasar.`,
    },
    fullBoard: {
      title: 'Empate',
      text: 'Si el tablero se llena sin línea, no gana nadie.',
    },
  },
  mistakes: {
    wrongBoard: {
      title: 'Confundir casilla y tablero',
      text: 'Te envía la casilla de la última jugada, no el tablero en que se hizo.',
    },
    greed: {
      title: 'Querer todos los tableros',
      text: 'Antes de ganar un tablero, mira adónde envía esa casilla a tu rival.',
    },
    freeMoves: {
      title: 'Regalar jugadas libres',
      text: 'Al cerrarse un tablero, su casilla en todos los demás pasa a dar jugada libre a tu rival.',
    },
    diagonals: {
      title: 'No ver una diagonal',
      text: 'Las líneas inclinadas se escapan con facilidad. Mira en los dos sentidos antes de jugar.',
    },
    noBlock: {
      title: 'Mirar solo tu línea',
      text: 'Si no puedes ganar ya, mira primero si puede tu rival.',
    },
    almostLine: {
      title: 'Dejar una línea casi hecha',
      text: 'Tu rival también tiene las dos marcas, y le toca antes que a ti.',
    },
    safeMoves: {
      title: 'Quedarte sin jugadas seguras',
      text: 'Cuenta las jugadas que no hacen línea. Pierde quien las agota primero.',
    },
    stepUp: {
      title: 'Ponerle el apoyo al rival',
      text: 'Cada marca abre la casilla de encima. Mira qué podría hacer ahí tu rival.',
    },
  },
  questions: {
    wonTarget: '¿Y si me envían a un tablero ganado o lleno?',
    pointsBack: '¿Y si una jugada gana el mismo tablero al que apunta?',
    draws: '¿Puede acabar en empate?',
    perfectPlay: '¿Quién gana con juego perfecto?',
    computer: '¿Cómo juega el ordenador?',
    names: '¿Tiene el juego otros nombres?',
  },
  answers: {
    closedTarget:
      'Tienes jugada libre: cualquier casilla vacía de cualquier tablero abierto. La que elijas envía a tu rival como siempre.',
    openTarget:
      'Con tableros abiertos debes jugar en él mientras tenga una casilla vacía. Si está lleno, vale cualquier casilla vacía.',
    closesAtOnce: 'El tablero se cierra al instante, así que el otro jugador tiene jugada libre.',
    staysOpen: 'El otro jugador debe jugar en él, salvo que esa jugada también lo haya llenado.',
    draws:
      'Sí, si termina sin una línea decisiva. Cuando Ninefold ve que ya nadie puede hacerla, ofrece terminar antes.',
    equalBoards: 'Solo si no hay línea grande y los dos han ganado el mismo número de tableros.',
    computer:
      'Prueba muchas formas de seguir la partida y elige la jugada que mejor resulta. Los niveles altos prueban más. Fácil suele jugar al azar, y Experto juega perfecto cuando alcanza a ver el final. Todo ocurre en tu dispositivo.',
    names:
      'En inglés se llama Ultimate Tic-Tac-Toe, y también Super, Meta o Strategic Tic-Tac-Toe. Las reglas varían un poco según el lugar, y por eso una partida nueva ofrece tres reglas opcionales.',
  },
  sheet: {
    title: 'Juega en papel',
    text: (game) =>
      `${game}: las reglas y tableros en blanco en una página, para guardar e imprimir.`,
    a4: 'PDF en A4',
    letter: 'PDF en carta',
  },
} satisfies typeof english;
