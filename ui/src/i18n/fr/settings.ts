import type english from '../en/settings';

export default {
  appearance: 'Apparence',
  theme: 'Thème',
  themes: {
    system: 'Système',
    light: 'Clair',
    dark: 'Sombre',
    highContrast: 'Contraste élevé',
  },
  palette: 'Couleurs des signes',
  palettes: {
    ember: 'Braise',
    honey: 'Miel',
    berry: 'Baie',
  },
  motion: 'Animations',
  motions: {
    system: 'Système',
    full: 'Complètes',
    reduced: 'Réduites',
  },
  language: 'Langue',
  playing: 'En jeu',
  confirmMoves: 'Confirmer les coups',
  confirmations: {
    never: 'Jamais',
    touch: 'Au toucher',
    always: 'Toujours',
  },
  confirmNotes: {
    never: 'Un seul appui ou clic joue.',
    touch: 'En Ultimate, le premier appui montre le coup et le second le joue.',
    always: 'Le premier appui ou clic montre le coup, le second le joue.',
  },
  toggles: {
    previews: {
      label: 'Aperçus',
      note: 'Montre où tombe un coup et où il envoie l’adversaire.',
    },
    coordinates: {
      label: 'Coordonnées',
      note: 'Nomme les cases comme on note les coups.',
    },
    coachMode: {
      label: 'Mode entraîneur',
      note: 'Après une gaffe contre l’ordinateur, l’explique et propose de reprendre le coup.',
    },
    sound: {
      label: 'Son',
      note: 'Des notes discrètes pour les coups et les résultats.',
    },
    haptics: {
      label: 'Vibrations',
      note: 'Une légère vibration à chaque coup, sur téléphone.',
    },
  },
} satisfies typeof english;
