import type english from '../en/settings';

export default {
  appearance: 'Aparência',
  theme: 'Tema',
  themes: {
    system: 'Sistema',
    light: 'Claro',
    dark: 'Escuro',
    highContrast: 'Alto contraste',
  },
  palette: 'Cores das marcas',
  palettes: {
    ember: 'Brasa',
    honey: 'Mel',
    berry: 'Amora',
  },
  motion: 'Movimento',
  motions: {
    system: 'Sistema',
    full: 'Completo',
    reduced: 'Reduzido',
  },
  language: 'Idioma',
  playing: 'Ao jogar',
  confirmMoves: 'Confirmar jogadas',
  confirmations: {
    never: 'Nunca',
    touch: 'No toque',
    always: 'Sempre',
  },
  confirmNotes: {
    never: 'Um toque ou clique joga.',
    touch: 'No Ultimate, o primeiro toque mostra a jogada e o segundo joga.',
    always: 'O primeiro toque ou clique mostra a jogada e o segundo joga.',
  },
  toggles: {
    previews: {
      label: 'Prévias',
      note: 'Mostra onde a jogada cai e para onde manda o adversário.',
    },
    coordinates: {
      label: 'Coordenadas',
      note: 'Identifica as casas como as jogadas são escritas.',
    },
    coachMode: {
      label: 'Modo treinador',
      note: 'Depois de um erro grave contra o computador, explica e oferece voltar a jogada.',
    },
    sound: {
      label: 'Som',
      note: 'Tons suaves para jogadas e resultados.',
    },
    haptics: {
      label: 'Vibração',
      note: 'Um toque leve a cada jogada, no celular.',
    },
  },
} satisfies typeof english;
