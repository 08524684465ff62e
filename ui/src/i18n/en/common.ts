export default {
  back: 'Back',
  close: 'Close',
  done: 'Done',
  cancel: 'Cancel',
  messages: 'Messages',
  unsaved: 'Not saved yet: this device may be full. Play on, Ninefold keeps trying.',
  menu: {
    library: 'Your games',
    puzzles: 'Puzzles',
    learn: 'Learn',
    statistics: 'Statistics',
    settings: 'Settings',
    keys: 'Keyboard shortcuts',
    about: 'About',
  },
  notices: {
    recovered:
      'A saved file was damaged, so Ninefold went back to its last good copy. It kept the damaged one too.',
    unrecoverable:
      'A saved file is too damaged to open. Ninefold kept it, and everything else is safe.',
    unreadable: 'Ninefold could not open a saved file, and left it as it is.',
    newerVersion:
      'A saved file comes from a newer Ninefold. It is safe: update Ninefold to open it.',
  },
  errors: {
    stale: 'The board just changed. Look again, then play.',
    computersTurn: 'One moment: it is the computer’s turn.',
    unavailable: 'You can’t do that right now.',
    badRequest: 'That did not work. Please try again.',
  },
  keyNames: { control: 'Ctrl', enter: 'Enter', space: 'Space' },
  keys: {
    move: 'Move over the board',
    play: 'Play',
    digits: 'Play a square or column',
    mark: 'Choose the mark in Wild',
    position: 'Read the position aloud',
    hint: 'Hint',
    rules: 'Rules',
    import: 'Open or paste a game',
    export: 'Save or copy the game',
    step: 'Step through a replay',
  },
};
