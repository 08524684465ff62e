import type english from '../en/settings';

export default {
  appearance: 'Aspecto',
  theme: 'Tema',
  themes: {
    system: 'Sistema',
    light: 'Claro',
    dark: 'Oscuro',
    highContrast: 'Alto contraste',
  },
  palette: 'Colores de las marcas',
  palettes: {
    ember: 'Brasa',
    honey: 'Miel',
    berry: 'Mora',
  },
  motion: 'Movimiento',
  motions: {
    system: 'Sistema',
    full: 'Completo',
    reduced: 'Reducido',
  },
  language: 'Idioma',
  playing: 'Al jugar',
  confirmMoves: 'Confirmar jugadas',
  confirmations: {
    never: 'Nunca',
    touch: 'Al tocar',
    always: 'Siempre',
  },
  confirmNotes: {
    never: 'Un toque o un clic juega.',
    touch: 'En Ultimate, el primer toque muestra la jugada y el segundo la juega.',
    always: 'El primer toque o clic muestra la jugada y el segundo la juega.',
  },
  toggles: {
    previews: {
      label: 'Vista previa',
      note: 'Muestra dónde cae una jugada y adónde envía al rival.',
    },
    coordinates: {
      label: 'Coordenadas',
      note: 'Rotula las casillas como se escriben las jugadas.',
    },
    coachMode: {
      label: 'Modo entrenador',
      note: 'Tras un error grave contra el ordenador, lo explica y ofrece deshacerlo.',
    },
    sound: {
      label: 'Sonido',
      note: 'Tonos suaves para jugadas y resultados.',
    },
    haptics: {
      label: 'Vibración',
      note: 'Un toque ligero en cada jugada, en móviles.',
    },
  },
} satisfies typeof english;
