export default {
  start: 'Start',
  next: 'Next',
  again: 'Once more',
  tryAgain: 'Try again',
  showMe: 'Show me',
  nextLesson: 'Next lesson',
  play: 'Play a game',
  wellDone: 'Well done!',
  notQuite: 'Not quite',
  finished: 'Finished',
  stepOf: (step: number, count: number) => `Step ${step} of ${count}`,
  progress: (done: number, count: number) => `${done} of ${count} done`,
  hint: (mark: string, place: string) => `Try an ${mark} here: ${place}.`,
  threat: (mark: string) => `would complete a line for ${mark}`,
  strategy: 'Ultimate strategy',
  otherGames: 'The other games',
  rulesAndQuestions: 'Rules and questions',
  tryIt: 'Try it on the board',
  commonMistakes: 'Common mistakes',
  commonQuestions: 'Questions people ask',
  lessons: {
    tutorial: {
      title: 'Ultimate in a minute',
      summary: 'Six moves teach you the whole game.',
    },
    sending: {
      title: 'Mind where you send',
      summary: 'Every move picks their board too.',
    },
    freeMoves: {
      title: 'Deny free moves',
      summary: 'The pick of every board is a big gift.',
    },
    centreAndCorners: {
      title: 'Centre and corners',
      summary: 'Some boards are worth more.',
    },
    bigBoard: {
      title: 'Big board first',
      summary: 'A small win can lose the game.',
    },
    control: {
      title: 'Get sent your way',
      summary: 'Steer play to the boards you control.',
    },
    twoAhead: {
      title: 'Two moves ahead',
      summary: 'Your move, their answer, your move.',
    },
    gravity: {
      title: 'Gravity',
      summary: 'A threat you cannot reach yet.',
    },
    misere: {
      title: 'Misère',
      summary: 'Make them make the line.',
    },
    wild: {
      title: 'Wild',
      summary: 'Both marks are yours.',
    },
  },
  steps: {
    winBoard: {
      task: 'Win the centre board',
      why: 'You are X. Three in a line wins a small board.',
      solved: 'That board is yours, so it gets a big X.',
    },
    send: {
      task: 'Send O to the top right',
      why: 'The cell you pick is the board where O must play next.',
      solved: 'Top right cell, top right board. O has to play there.',
    },
    follow: {
      task: 'Send O to the centre',
      why: 'O sends you too. Follow the arrow and play in the lit board.',
      solved: 'Centre cell, centre board. You keep sending each other like this.',
    },
    freeMove: {
      task: 'Free move! Win a board',
      why: 'O sent you to a won board. It is closed, so you may play in any open one.',
      solved: 'Free moves are strong. Try not to give them to O.',
    },
    drawnBoard: {
      task: 'Fill the centre board',
      why: 'Another free move. O needs the last cell there, so take it first.',
      solved: 'Full, with no line: that board is drawn and counts for nobody.',
    },
    winGame: {
      task: 'Win the game',
      why: 'Three boards in a line win. You have two already.',
      solved: 'You win, and you know all the rules. Ready for a real game?',
    },
    sendSafely: {
      task: 'Give O no board',
      why: 'O has two in a line in three boards. Send O somewhere else.',
      solved: 'O has nothing to win there. Look at the next board before every move.',
    },
    denyFreeMove: {
      task: 'Give O no free move',
      why: 'Four boards are closed. Send O to one that is still open.',
      solved: 'O has one board to play in, not five.',
    },
    takeCentre: {
      task: 'Win the best board',
      why: 'You could win any of three. Which lies on the most big lines?',
      solved: 'The centre lies on four lines, more than any other board.',
    },
    takeCorner: {
      task: 'Win the next best',
      why: 'This time O has the centre. Again you have three boards to choose from.',
      solved: 'A corner lies on three lines, a side on only two.',
    },
    refuseBait: {
      task: 'Stay in the game',
      why: 'You could win this board. First see what O needs for a big line.',
      solved: 'Taking the board would have sent O to the bottom left, to win the game.',
    },
    getSent: {
      task: 'Make O help you',
      why: 'Find the board where every cell left to O sends you to a board you can win.',
      solved: 'O has three cells to pick from, and each one hands you a board.',
    },
    winInTwo: {
      task: 'Win in two moves',
      why: 'You need the top board. Find the move after which O must let you in.',
      solved: 'Each answer sends you to the top board or gives you a free move.',
    },
    drop: {
      task: 'Make four in a line',
      why: 'Pick a column. Your X falls to its lowest empty square.',
      solved: 'Lines run across, up and diagonally.',
    },
    theirThreat: {
      task: 'Give O no step up',
      why: 'O would win on the dotted square, but cannot reach it yet. Keep it so.',
      solved: 'As long as the square below is empty, that threat has to wait.',
    },
    yourThreat: {
      task: 'Let O build your step',
      why: 'Now the dotted square is the one you need. Who should fill the one below?',
      solved: 'O runs out of other moves and has to lift you to the win.',
    },
    avoidLine: {
      task: 'Do not make a line',
      why: 'In Misère, three of your own in a line lose. Find the safe square.',
      solved: 'Safe. Both of the other squares would have lost.',
    },
    squeeze: {
      task: 'Leave O only a line',
      why: 'Do not block! Take the one square that is safe for O.',
      solved: 'Every square left makes a line for O, so you win.',
    },
    eitherMark: {
      task: 'Finish a line',
      why: 'In Wild you may place X or O. Choose the mark, then the square.',
      solved: 'A line of Os, but you finished it, so you win.',
    },
    noPair: {
      task: 'Leave no line to finish',
      why: 'Two alike and a gap would let your opponent finish the line.',
      solved: 'Nothing to finish. In Wild, a threat is a gift.',
    },
    trap: {
      task: 'Set a trap',
      why: 'Find a safe move after which every answer leaves you a line.',
      solved: 'Whatever comes next, you finish a line.',
    },
  },
  misses: {
    noLine: 'That makes no line. Look for one that lacks a single mark.',
    notFilled: 'That fills no board. Look for the one with a single empty cell.',
    lesserBoard: (lines: number) =>
      `That board lies on ${lines} big lines. You can win one that lies on more.`,
    sentElsewhere: (board: string) =>
      `That cell sends O to the ${board.toLowerCase()}. Cell and board always match.`,
    gaveFreeMove: 'That cell points at a closed board, so O may play in any open one.',
    gaveBoard: 'That sends O to a board that O wins at once.',
    noBoardNext: 'From there, O can send you where you have no board to win.',
    gaveGame: 'That lets your opponent win with the very next move.',
    ownLine: 'That completes your own line, and here a line loses.',
    gaveSquare: 'You built the step yourself, so O takes your square.',
    escaped: 'Your opponent has this answer, and the quick win is gone.',
  },
  rules: {
    send: {
      title: 'Your cell picks their board',
      text: 'Nine small boards form a big one. X starts anywhere, and you take turns. The cell just played names the board for the next move: top right cell, top right board.',
    },
    smallBoard: {
      title: 'Win small boards',
      text: 'Three of your marks in a line, across, down or diagonally, make a small board yours.',
    },
    freeMove: {
      title: 'The free move',
      text: 'A board that is won or full is closed. If you are sent to one, play in any open board instead.',
    },
    openBoard: {
      title: 'Won boards stay in play',
      text: 'Sent to a won board, you still play there, but its first line has settled whose it is. Only a full board lets you play in any board with room.',
    },
    drawnBoard: {
      title: 'A drawn board',
      text: 'A board that fills up without a line counts for nobody.',
    },
    sharedBoard: {
      title: 'Drawn boards are shared',
      text: 'A board that fills up without a line counts for both of you. If filling it gives you a big line, you win, even if your opponent gets one too. If only they get one, they win.',
    },
    bigLine: {
      title: 'Win the game',
      text: 'The first to have three boards in a line wins.',
    },
    noBigLine: {
      title: 'A drawn game',
      text: 'Once every board is won or full and there is no big line, it is a draw, whoever has more boards.',
    },
    mostBoards: {
      title: 'No line? Count the boards',
      text: 'Once every board is won or full and there is no big line, whoever won more boards wins. Equal numbers are a draw.',
    },
    place: {
      title: 'Take turns',
      text: 'On your turn, put one mark on any empty square.',
    },
    drop: {
      title: 'Marks fall',
      text: 'Take turns to pick a column. The mark falls to its lowest empty square. A full column takes no more.',
    },
    eitherMark: {
      title: 'X or O, as you like',
      text: 'Nobody owns a mark: choose one on every turn. A line is all Xs or all Os, and it counts for whoever places its last mark.',
    },
    line: {
      title: 'A line wins',
      text: (length: number) =>
        `Complete a line of ${length} alike, across, down or diagonally, and you win.`,
    },
    misereLine: {
      title: 'A line loses',
      text: (length: number) =>
        `Complete a line of ${length} alike, across, down or diagonally, and you lose. You may not skip a turn.`,
    },
    fullBoard: {
      title: 'A draw',
      text: 'If the board fills up without a line, nobody wins.',
    },
  },
  mistakes: {
    wrongBoard: {
      title: 'Mixing up cell and board',
      text: 'It is the cell of the last move that sends you, not the board it was in.',
    },
    greed: {
      title: 'Grabbing every board',
      text: 'Before you take a board, see where the winning cell sends your opponent.',
    },
    freeMoves: {
      title: 'Giving free moves away',
      text: 'Each board that closes turns its cell, in every other board, into a free move for your opponent.',
    },
    diagonals: {
      title: 'Missing a diagonal',
      text: 'Slanted lines are the easiest to overlook. Check both ways before you move.',
    },
    noBlock: {
      title: 'Watching only your own line',
      text: 'If you cannot win right now, first see whether your opponent could.',
    },
    almostLine: {
      title: 'Almost making a line',
      text: 'Your opponent has both marks too, and gets to finish it first.',
    },
    safeMoves: {
      title: 'Running out of safe moves',
      text: 'Count the moves that make no line. Whoever runs out of them first loses.',
    },
    stepUp: {
      title: 'Building their step',
      text: 'Each mark opens the square above it. See what your opponent could do there.',
    },
  },
  questions: {
    wonTarget: 'What if I am sent to a won or full board?',
    pointsBack: 'What if a move wins the very board it points at?',
    draws: 'Can the game end in a draw?',
    perfectPlay: 'Who wins with perfect play?',
    computer: 'How does the computer play?',
    names: 'Does the game have other names?',
  },
  answers: {
    closedTarget:
      'You get a free move: any empty cell of any open board. The cell you pick sends your opponent as usual.',
    openTarget:
      'With open boards you must play there while it has an empty cell. If it is full, you may take any empty cell.',
    closesAtOnce: 'The board closes at once, so the other player gets a free move.',
    staysOpen: 'The other player has to play in it, unless that move also filled it.',
    draws:
      'Yes, if it ends without a winning line. When Ninefold sees that nobody can make one any more, it offers to end the game early.',
    equalBoards: 'Only if there is no big line and you have both won the same number of boards.',
    computer:
      'It tries out many ways the game could go on, and picks the move that does best. Higher levels try more. Easy often plays at random, and Expert plays perfectly wherever it can see to the end. It all happens on your device.',
    names:
      'Ultimate Tic-Tac-Toe is also called Super, Meta or Strategic Tic-Tac-Toe. Rules differ a little from place to place, so a new game offers three house rules.',
  },
  sheet: {
    title: 'Play on paper',
    text: (game: string) => `${game}: the rules and blank boards on one page, to save and print.`,
    a4: 'PDF for A4',
    letter: 'PDF for Letter',
  },
};
