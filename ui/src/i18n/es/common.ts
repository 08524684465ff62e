import type english from '../en/common';

export default {
  back: 'Atrás',
  close: 'Cerrar',
  done: 'Listo',
  cancel: 'Cancelar',
  messages: 'Mensajes',
  unsaved: 'Sin guardar: el disco está lleno o bloqueado. Sigue jugando; Ninefold lo reintenta.',
  menu: {
    label: 'Menú',
    library: 'Tus partidas',
    puzzles: 'Problemas',
    learn: 'Aprender',
    statistics: 'Estadísticas',
    settings: 'Ajustes',
    keys: 'Atajos de teclado',
    about: 'Acerca de',
  },
  notices: {
    recovered:
      'Un archivo estaba dañado y se ha recuperado su último estado válido; el archivo dañado se conserva.',
    unrecoverable: 'Un archivo estaba dañado sin remedio; se conserva, y lo demás está a salvo.',
    unreadable: 'No se pudo abrir un archivo guardado, así que se ha dejado como está.',
    newerVersion:
      'Un archivo es de un Ninefold más reciente y no se ha tocado. Actualiza para abrirlo.',
  },
  errors: {
    stale: 'El tablero acababa de cambiar. Inténtalo de nuevo.',
    computersTurn: 'Espera: le toca al ordenador.',
    unavailable: 'Ahora no se puede hacer eso.',
    badRequest: (cause) => `Algo salió mal: ${cause}`,
  },
  keyNames: {
    control: 'Ctrl',
    enter: 'Intro',
    space: 'Espacio',
  },
  keys: {
    move: 'Moverse por el tablero',
    play: 'Jugar',
    digits: 'Jugar una casilla o columna',
    mark: 'Elegir la marca en Comodín',
    position: 'Leer la posición en voz alta',
    hint: 'Pista',
    rules: 'Reglas',
    import: 'Abrir o pegar una partida',
    export: 'Guardar o copiar la partida',
    step: 'Avanzar por una repetición',
  },
} satisfies typeof english;
