export default {
  back: 'Back',
  close: 'Close',
  done: 'Done',
  cancel: 'Cancel',
  messages: 'Messages',
  unsaved: 'Not saved: the disk is full or locked. Play on; Ninefold keeps trying.',
  menu: {
    label: 'Menu',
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
      'A save was damaged, so its last good state is back; the damaged file has been kept.',
    unrecoverable:
      'A save was damaged beyond repair; the file has been kept, and the rest is safe.',
    unreadable: 'A save could not be opened, so it has been left as it is.',
    newerVersion:
      'A save comes from a newer Ninefold and has been left untouched. Update to open it.',
  },
  errors: {
    stale: 'The board had just changed. Try again.',
    computersTurn: 'Wait: it is the computer’s turn.',
    unavailable: 'That cannot be done now.',
    badRequest: (cause: string) => `Something went wrong: ${cause}`,
  },
  keyNames: { control: 'Ctrl', enter: 'Enter', space: 'Space' },
  keys: {
    move: 'Move over the board',
    play: 'Play',
    digits: 'Play a cell or column',
    mark: 'Choose the mark in Wild',
    position: 'Read the position aloud',
    hint: 'Hint',
    rules: 'Rules',
    import: 'Open or paste a game',
    export: 'Save or copy the game',
    step: 'Step through a replay',
  },
};
