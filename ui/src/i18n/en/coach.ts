import { pluralIn } from '../plural';

const plural = pluralIn('en');

/** What a sentence about a move may mention. */
export interface Facts {
  /** The side that moves. */
  us: string;
  them: string;
  board: string;
  /** A second small board. */
  needs: string;
  /** The moves that a win takes. */
  count: number;
}

type Sentences<Code extends string> = Record<Code, (facts: Facts) => string>;

/** Lets each language use whichever facts its own sentence needs. */
const sentences = <Code extends string>(all: Sentences<Code>): Sentences<Code> => all;

export default {
  hint: 'Hint',
  searching: 'Looking for the best move…',
  lookHere: 'Look at the marked squares.',
  oneIsBest: 'The best move is one of them.',
  idea: 'There is a good move here.',
  tryMarked: 'Try the marked square.',
  tryMark: (mark: string) => `Try an ${mark} on the marked square.`,
  markedAre: (places: string) => `Marked: ${places}.`,
  moreHelp: 'More help',
  careful: 'Careful!',
  takeBack: 'Take it back',
  keepMove: 'Play on',
  inSentence: (board: string) => board.toLowerCase(),
  show: {
    me: 'Show me',
    previous: 'Step back',
    next: 'Next step',
    count: (step: number, steps: number) => `${step} of ${steps}`,
    parts: {
      played: 'After this move',
      better: 'With a better move',
      best: 'How it could go',
      solution: 'The solution',
    },
    sends: ({ board, them }: Facts) => `That sends ${them} to the ${board}.`,
    frees: ({ them }: Facts) => `Now ${them} may play anywhere.`,
  },
  captions: sentences({
    winsGame: ({ us }) => `${us} wins the game.`,
    drawsGame: () => 'The game ends in a draw.',
    losesGame: ({ them }) => `That ends the game, and ${them} wins.`,
    winsBoard: ({ board, us }) => `${us} takes the ${board}.`,
    blocksBoard: ({ board, us }) => `${us} blocks a line in the ${board}.`,
    threatensBoard: ({ board, us }) => `${us} needs one more square for the ${board}.`,
    doubleThreat: ({ us }) => `${us} now has two ways to win.`,
    fillsSquareUnderLine: ({ them, us }) =>
      `${us} fills the square under a line that ${them} has ready.`,
    blocksLine: ({ us }) => `${us} blocks a line.`,
    threatensLine: ({ us }) => `${us} is one move from a line.`,
    preparesLine: ({ us }) => `${us} gets a line ready for later.`,
    setsUpLine: ({ us }) => `${us} leaves a line to finish.`,
    leavesNoSafeMove: ({ them }) => `Now ${them} has no safe square.`,
    onlySafeMove: ({ us }) => `${us} plays the only safe move.`,
    plays: ({ us }) => `${us} plays here.`,
  }),
  reasons: sentences({
    winsGame: () => 'It wins the game.',
    drawsGame: () => 'It ends the game in a draw.',
    onlyMove: () => 'It is the only move left.',
    forcesWin: ({ them }) => `It leads to a win, whatever ${them} does.`,
    forcesWinIn: ({ count, them }) =>
      plural(
        count,
        `It wins in # move, whatever ${them} does.`,
        `It wins in # moves, whatever ${them} does.`,
      ),
    everyOtherMoveLoses: ({ them }) => `After any other move, ${them} can win.`,
    holdsDraw: () => 'It keeps the game level.',
    longestDefence: ({ them }) => `It holds out longest, so ${them} may still slip.`,
    everyMoveLoses: ({ them }) =>
      `It keeps the game going, though ${them} can win with perfect play.`,
    bestChances: () => 'It wins nothing yet, but leaves the best chances.',
    linesUpBoards: ({ board, needs }) =>
      `It takes the ${board}. Then the ${needs} would win the game.`,
    blocksBigLine: ({ board, them }) => `It takes the ${board}, which ${them} needed.`,
    winsBoard: ({ board }) => `It takes the ${board}.`,
    blocksBoard: ({ board, them }) => `It stops ${them} from taking the ${board}.`,
    deniesFreeMove: ({ them }) => `Any other move lets ${them} play anywhere.`,
    earnsFreeMove: ({ them }) => `It makes ${them} hand over a free move.`,
    forksBoard: ({ board }) => `It makes two ways to take the ${board}.`,
    sendsToWonBoard: ({ them }) => `It sends ${them} to a board that is already won.`,
    sendsToHarmlessBoard: ({ them }) => `It sends ${them} to a board that ${them} cannot take yet.`,
    threatensBoard: ({ board }) => `It gets within one square of taking the ${board}.`,
    doubleThreat: ({ them }) => `It makes two ways to win, and ${them} can block only one.`,
    blocksLine: ({ them }) => `It stops ${them} from finishing a line.`,
    stopsDoubleThreat: ({ them }) => `It stops ${them} from making two ways to win.`,
    threatensLine: ({ them }) => `It almost makes a line, so ${them} must block.`,
    preparesLine: () => 'It gets a line ready for later.',
    avoidsSquareUnderLine: ({ them }) => `It stays out of a column where ${them} would win on top.`,
    mostOpenLines: () => 'Its square is part of the most lines.',
    leavesNoSafeMove: ({ them }) => `It leaves ${them} no safe square.`,
    keepsSpareSquare: ({ them }) => `It saves a square for later that is not safe for ${them}.`,
    avoidsLine: () => 'It does not make a line.',
    everyReplyOpensLine: ({ them }) => `After it, ${them} has to leave a line to finish.`,
    leavesNoLine: ({ them }) => `It leaves ${them} no line to finish.`,
  }),
  faults: sentences({
    missesWinningMove: () => 'Another move would have won the game on the spot.',
    completesLine: () => 'That makes a line, and in this game a line loses.',
    losesGame: ({ them }) => `That ends the game, and ${them} wins.`,
    allowsWin: ({ them }) => `Now ${them} can win on the marked square.`,
    fillsSquareUnderLine: ({ them }) => `Now ${them} can play on top of it, and win.`,
    leavesLineOpen: ({ them }) => `${them} can still finish a line on the marked square.`,
    setsUpLine: ({ them }) => `Now ${them} can finish a line on the marked square.`,
    allowsDoubleThreat: ({ them }) => `On the marked square, ${them} can make two ways to win.`,
    runsOutOfSafeMoves: ({ them }) => `If ${them} takes the marked square, no safe one is left.`,
    allowsForcedWin: ({ them }) => `Now ${them} has a sure way to win, though a long one.`,
    allowsForcedWinIn: ({ count, them }) =>
      plural(count, `Now ${them} can win in # move.`, `Now ${them} can win in # moves.`),
    missesForcedWin: () => 'There was a sure way to win, though a long one.',
    missesForcedWinIn: ({ count }) =>
      plural(count, 'There was a sure win in # move.', 'There was a sure win in # moves.'),
    missesBoard: ({ board }) => `Another move would have taken the ${board}.`,
    givesFreeMove: ({ them }) => `That lets ${them} play anywhere. A better move does not.`,
    givesBoard: ({ board, them }) =>
      `Now ${them} can take the ${board}. After a better move, ${them} gets none.`,
    spoilsOwnLine: ({ them }) => `Now ${them} can block the line that waited on the marked square.`,
    losesBoard: ({ board, them }) =>
      `Soon ${them} gets to take the ${board}. A better move puts that off.`,
    forgoesBoard: ({ board }) => `A better move soon takes the ${board}. This one does not.`,
    killsBigLine: ({ us }) =>
      `Soon ${us} can no longer win with the three marked boards. A better move keeps that hope.`,
    leadsToFreeMove: ({ them }) => `Soon ${them} gets to play anywhere. A better move avoids that.`,
    forgoesFreeMove: () => 'A better move soon earns a free move. This one does not.',
    leavesBoardOpen: ({ board, them }) =>
      `${them} stays one square from taking the ${board}. A better move leads to a block.`,
    spoilsBoardThreat: ({ board, us }) =>
      `${us} loses a ready line in the ${board}. A better move keeps it.`,
    allowsBoardThreat: ({ board, them }) =>
      `Soon ${them} gets two in a row in the ${board}. A better move avoids that.`,
    forgoesBoardThreat: ({ board }) =>
      `A better move soon gets a line going in the ${board}. This one does not.`,
    spoilsThreat: ({ them }) =>
      `Soon ${them} blocks the line that waits on the marked square. A better move keeps it.`,
    allowsThreat: ({ them }) =>
      `Soon ${them} needs only the marked square for a line. A better move avoids that.`,
    forgoesThreat: () => 'A better move builds a line that needs only the marked square.',
    onFewerLines: () => 'Another square is part of more lines than this one.',
    usesUpSafeSquares: () => 'That uses up safe squares faster than a better move does.',
    leavesThemSafeSquares: ({ them }) =>
      `That leaves ${them} more safe squares than a better move does.`,
    lowersChances: () => 'Nothing is lost at once, but another move left better chances.',
  }),
  review: {
    title: 'Review',
    forPlayer: (name: string) => `For ${name}`,
    looking: 'Looking through your game…',
    closer: 'Taking a closer look…',
    graph: 'Chances through the game',
    accuracy: 'Accuracy',
    start: 'The start of the game',
    move: (name: string, turn: number) => `${name}, move ${turn}`,
    turningPoint: (turn: number) => `Your turning point, move ${turn}`,
    bestMoment: (turn: number) => `Your best moment, move ${turn}`,
    quietBest: 'It was easy to go wrong here, and you found the best move.',
    losingMove: (turn: number) => `Where it slipped away, move ${turn}`,
    tooDeep: 'Very hard to see',
    previous: 'Previous move',
    next: 'Next move',
    nextMistake: 'Next mistake',
    analyse: 'Analysis',
    findBetter: 'Find a better move',
    yourTry: 'Your turn: what is better?',
    playedMarked: 'In the game you played on the marked square.',
    checking: 'Let’s see…',
    found: 'Yes, that is better!',
    notYet: 'Not that one.',
    tryAgain: 'Try again',
    playOn: 'Play from here',
    verdicts: {
      best: 'Best move',
      good: 'Good move',
      inaccuracy: 'Small slip',
      mistake: 'Mistake',
      blunder: 'Big mistake',
    },
    stories: {
      won: 'You won, and were never in trouble.',
      cameBack: 'You were in trouble, and still won.',
      lost: 'This time you did not get the upper hand.',
      letItSlip: 'You had the upper hand, but lost.',
      drew: 'It was an even game, and a fair draw.',
      heldOn: 'You were in trouble, and saved a draw.',
      letThemOff: 'You had the upper hand, but it ended in a draw.',
      unfinished: 'This game is not over yet.',
    },
    noMistakes: 'You made no real mistake.',
    onlyDeep: (count: number) =>
      plural(
        count,
        'Your one mistake was very hard to see.',
        'Your # mistakes were very hard to see.',
      ),
    mistakes: (count: number) =>
      plural(count, 'There is one mistake to learn from.', 'There are # mistakes to learn from.'),
  },
  habit: {
    title: 'Something to practise',
    seen: (games: number, total: number) => `It happened in ${games} of your last ${total} games.`,
    lesson: 'The lesson',
    puzzles: 'The puzzles',
    slips: {
      missedWin: 'You sometimes miss a win of your own.',
      missedBlock: 'You sometimes forget to block a line.',
      allowedDoubleThreat: 'You sometimes let the other player make two ways to win.',
      squareUnderLine: 'You sometimes fill the square under a waiting line.',
      badSend: 'You sometimes send the other player to a board they can take.',
      gaveFreeMove: 'You sometimes give away a free move.',
      missedBoard: 'You sometimes miss a board that you could take.',
      ranOutOfSafeMoves: 'You sometimes run out of safe squares in Misère.',
      setUpLine: 'You sometimes leave a line for the other player to finish.',
    },
  },
};
