export default {
  appearance: 'Appearance',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark', highContrast: 'High contrast' },
  palette: 'Mark colours',
  palettes: { ember: 'Ember', honey: 'Honey', berry: 'Berry' },
  motion: 'Motion',
  motions: { system: 'System', full: 'Full', reduced: 'Reduced' },
  language: 'Language',
  playing: 'Playing',
  confirmMoves: 'Confirm moves',
  confirmations: { never: 'Never', touch: 'By touch', always: 'Always' },
  confirmNotes: {
    never: 'One tap or click plays.',
    touch: 'On the Ultimate board, the first tap previews and the second plays.',
    always: 'The first tap or click previews, and the second plays.',
  },
  toggles: {
    previews: {
      label: 'Previews',
      note: 'Show where a move lands and where it sends the opponent.',
    },
    coordinates: { label: 'Coordinates', note: 'Label the cells as moves are written.' },
    coachMode: {
      label: 'Coach mode',
      note: 'After a blunder against the computer, explain it and offer the move back.',
    },
    sound: { label: 'Sound', note: 'Quiet tones for moves and results.' },
    haptics: { label: 'Haptics', note: 'A light tap for each move, on phones.' },
  },
};
