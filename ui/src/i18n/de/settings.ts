import type english from '../en/settings';

export default {
  appearance: 'Aussehen',
  theme: 'Design',
  themes: {
    system: 'System',
    light: 'Hell',
    dark: 'Dunkel',
    highContrast: 'Hoher Kontrast',
  },
  palette: 'Farben der Zeichen',
  palettes: {
    ember: 'Glut',
    honey: 'Honig',
    berry: 'Beere',
  },
  motion: 'Bewegung',
  motions: {
    system: 'System',
    full: 'Voll',
    reduced: 'Reduziert',
  },
  language: 'Sprache',
  playing: 'Spielen',
  confirmMoves: 'Züge bestätigen',
  confirmations: {
    never: 'Nie',
    touch: 'Beim Tippen',
    always: 'Immer',
  },
  confirmNotes: {
    never: 'Einmal tippen oder klicken setzt.',
    touch: 'Bei Ultimate zeigt das erste Tippen den Zug, das zweite setzt.',
    always: 'Das erste Tippen oder Klicken zeigt den Zug, das zweite setzt.',
  },
  toggles: {
    previews: {
      label: 'Vorschau',
      note: 'Zeigt, wo ein Zug landet und wohin er den Gegner schickt.',
    },
    coordinates: {
      label: 'Koordinaten',
      note: 'Beschriftet die Felder so, wie Züge notiert werden.',
    },
    coachMode: {
      label: 'Trainermodus',
      note: 'Erklärt einen Patzer gegen den Computer und bietet an, ihn zurückzunehmen.',
    },
    sound: {
      label: 'Ton',
      note: 'Leise Töne für Züge und Ergebnisse.',
    },
    haptics: {
      label: 'Vibration',
      note: 'Ein leichter Impuls bei jedem Zug, auf Handys.',
    },
  },
} satisfies typeof english;
