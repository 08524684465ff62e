export default {
  game: 'Game',
  families: {
    ultimate: 'Nine boards in one. Your cell picks their board.',
    gravity: 'Pick a column, and your mark falls.',
    classic: 'Play anywhere, and make a line first.',
    fourInARow: 'Seven columns. Line up four.',
  },
  size: 'Board size',
  lineLength: (length: number) => `A line is ${length} marks long.`,
  options: {
    open: 'A won board stays in play until it is full. The first player is known to have a forced win.',
    shared: 'A full board without a line counts for both players.',
    most: 'If nobody gets three boards in a line, whoever won more boards wins.',
    misere: 'Upside down: whoever completes a line loses.',
    wild: 'Place an X or an O, as you like. A line belongs to whoever completes it.',
  },
  knownValues: {
    firstWins:
      'With perfect play, the first player wins. Go first for a fair chance against Expert.',
    secondWins:
      'With perfect play, the second player wins. Go second for a fair chance against Expert.',
    draw: 'With perfect play this is a draw, so a draw against Expert is as good as it gets.',
    unknown: 'Ninefold does not know who wins this game with perfect play.',
  },
  players: 'Players',
  opponent: 'Opponent',
  friend: 'A friend',
  yourSeat: 'Your side is played by',
  level: 'Level',
  strength: 'Strength',
  stops: {
    easy: 'Often plays at random. Good for learning.',
    medium: 'Thinks a little, and misses deep plans.',
    hard: 'Tries thousands of games before each move.',
    expert: 'Plays perfectly wherever it can see to the end.',
  },
  adaptive: 'Follows your results to keep the games even.',
  rating: (points: number) => `Your rating in this game is ${points}.`,
  thinkTime: 'Thinking time',
  starter: 'Who goes first',
  starters: { you: 'You', opponent: 'Opponent', alternate: 'Alternate' },
  start: 'Start game',
};
