import type english from '../en/coach';
import { pluralIn } from '../plural';

const plural = pluralIn('de');

export default {
  hint: 'Tipp',
  searching: 'Suche den besten Zug …',
  lookHere: 'Sieh dir die markierten Felder an.',
  oneIsBest: 'Eines davon ist der beste Zug.',
  idea: 'Hier gibt es einen guten Zug.',
  tryMarked: 'Versuch das markierte Feld.',
  tryMark: (mark) => `Versuch ein ${mark} auf dem markierten Feld.`,
  markedAre: (places) => `Markiert: ${places}.`,
  moreHelp: 'Mehr Hilfe',
  careful: 'Vorsicht!',
  takeBack: 'Zurücknehmen',
  keepMove: 'Weiter',
  inSentence: (board) => board,
  show: {
    me: 'Zeig’s mir',
    previous: 'Schritt zurück',
    next: 'Nächster Schritt',
    count: (step, steps) => `${step} von ${steps}`,
    parts: {
      played: 'Nach diesem Zug',
      better: 'Mit einem besseren Zug',
      best: 'So könnte es laufen',
      solution: 'Die Lösung',
    },
    sends: ({ board, them }) => `Das schickt ${them} ins ${board}.`,
    frees: ({ them }) => `Jetzt hat ${them} freie Wahl.`,
  },
  captions: {
    winsGame: ({ us }) => `${us} gewinnt die Partie.`,
    drawsGame: () => 'Die Partie endet unentschieden.',
    losesGame: ({ them }) => `Das beendet die Partie, und ${them} gewinnt.`,
    winsBoard: ({ board, us }) => `${us} holt das ${board}.`,
    blocksBoard: ({ board, us }) => `${us} blockiert eine Reihe im ${board}.`,
    threatensBoard: ({ board, us }) => `${us} fehlt nur noch ein Feld für das ${board}.`,
    doubleThreat: ({ us }) => `${us} kann jetzt auf zwei Arten gewinnen.`,
    fillsSquareUnderLine: ({ them, us }) =>
      `${us} füllt das Feld unter einer Reihe, die ${them} fast fertig hat.`,
    blocksLine: ({ us }) => `${us} blockiert eine Reihe.`,
    threatensLine: ({ us }) => `${us} fehlt nur ein Zug zur Reihe.`,
    preparesLine: ({ us }) => `${us} bereitet eine Reihe für später vor.`,
    setsUpLine: ({ us }) => `${us} lässt eine Reihe zum Vollenden.`,
    leavesNoSafeMove: ({ them }) => `Jetzt hat ${them} kein sicheres Feld mehr.`,
    onlySafeMove: ({ us }) => `${us} macht den einzigen sicheren Zug.`,
    plays: ({ us }) => `${us} spielt hier.`,
  },
  reasons: {
    winsGame: () => 'Er gewinnt die Partie.',
    drawsGame: () => 'Er beendet die Partie unentschieden.',
    onlyMove: () => 'Es ist der einzige Zug.',
    forcesWin: ({ them }) => `Er führt zum Sieg, egal was ${them} tut.`,
    forcesWinIn: ({ count, them }) =>
      plural(
        count,
        `Er gewinnt in # Zug, egal was ${them} tut.`,
        `Er gewinnt in # Zügen, egal was ${them} tut.`,
      ),
    everyOtherMoveLoses: ({ them }) => `Nach jedem anderen Zug kann ${them} gewinnen.`,
    holdsDraw: () => 'Er hält die Partie ausgeglichen.',
    longestDefence: ({ them }) => `Er hält am längsten durch, vielleicht patzt ${them} noch.`,
    everyMoveLoses: ({ them }) =>
      `Er hält die Partie am Laufen, auch wenn ${them} ohne Fehler gewinnt.`,
    bestChances: () => 'Er gewinnt noch nichts, lässt aber die besten Chancen.',
    linesUpBoards: ({ board, needs }) =>
      `Er holt das ${board}. Dann brächte das ${needs} den Sieg.`,
    blocksBigLine: ({ board, them }) => `Er holt das ${board}, das ${them} brauchte.`,
    winsBoard: ({ board }) => `Er holt das ${board}.`,
    blocksBoard: ({ board, them }) => `Er hindert ${them} daran, das ${board} zu holen.`,
    deniesFreeMove: ({ them }) => `Jeder andere Zug gibt ${them} freie Wahl.`,
    earnsFreeMove: ({ them }) => `Danach muss ${them} freie Wahl hergeben.`,
    forksBoard: ({ board }) => `Er schafft zwei Wege, das ${board} zu holen.`,
    sendsToWonBoard: ({ them }) => `Er schickt ${them} in ein Brett, das schon gewonnen ist.`,
    sendsToHarmlessBoard: ({ them }) =>
      `Er schickt ${them} in ein Brett, das ${them} noch nicht holen kann.`,
    threatensBoard: ({ board }) => `Danach fehlt nur ein Feld für das ${board}.`,
    doubleThreat: ({ them }) =>
      `Er schafft zwei Wege zum Sieg, und ${them} kann nur einen sperren.`,
    blocksLine: ({ them }) => `Er hindert ${them} daran, eine Reihe zu vollenden.`,
    stopsDoubleThreat: ({ them }) => `Er verhindert, dass ${them} zwei Wege zum Sieg bekommt.`,
    threatensLine: ({ them }) => `Er macht fast eine Reihe, also muss ${them} blockieren.`,
    preparesLine: () => 'Er bereitet eine Reihe für später vor.',
    avoidsSquareUnderLine: ({ them }) =>
      `Er meidet eine Spalte, in der ${them} obendrauf gewinnen würde.`,
    mostOpenLines: () => 'Sein Feld gehört zu den meisten Reihen.',
    leavesNoSafeMove: ({ them }) => `Er lässt ${them} kein sicheres Feld.`,
    keepsSpareSquare: ({ them }) => `Er spart ein Feld auf, das für ${them} nicht sicher ist.`,
    avoidsLine: () => 'Er macht keine Reihe.',
    everyReplyOpensLine: ({ them }) => `Danach muss ${them} eine Reihe zum Vollenden lassen.`,
    leavesNoLine: ({ them }) => `Er lässt ${them} keine Reihe zum Vollenden.`,
  },
  faults: {
    missesWinningMove: () => 'Ein anderer Zug hätte sofort gewonnen.',
    completesLine: () => 'Das macht eine Reihe, und hier verliert eine Reihe.',
    losesGame: ({ them }) => `Das beendet die Partie, und ${them} gewinnt.`,
    allowsWin: ({ them }) => `Jetzt kann ${them} auf dem markierten Feld gewinnen.`,
    fillsSquareUnderLine: ({ them }) => `Jetzt kann ${them} obendrauf spielen und gewinnen.`,
    leavesLineOpen: ({ them }) => `${them} kann auf dem markierten Feld noch eine Reihe vollenden.`,
    setsUpLine: ({ them }) => `Jetzt kann ${them} auf dem markierten Feld eine Reihe vollenden.`,
    allowsDoubleThreat: ({ them }) => `Auf dem markierten Feld bekommt ${them} zwei Wege zum Sieg.`,
    runsOutOfSafeMoves: ({ them }) =>
      `Nimmt ${them} das markierte Feld, bleibt kein sicheres übrig.`,
    allowsForcedWin: ({ them }) => `Jetzt hat ${them} einen sicheren, aber langen Weg zum Sieg.`,
    allowsForcedWinIn: ({ count, them }) =>
      plural(
        count,
        `Jetzt kann ${them} in # Zug gewinnen.`,
        `Jetzt kann ${them} in # Zügen gewinnen.`,
      ),
    missesForcedWin: () => 'Es gab einen sicheren, aber langen Weg zum Sieg.',
    missesForcedWinIn: ({ count }) =>
      plural(
        count,
        'Es gab einen sicheren Sieg in # Zug.',
        'Es gab einen sicheren Sieg in # Zügen.',
      ),
    missesBoard: ({ board }) => `Ein anderer Zug hätte das ${board} geholt.`,
    givesFreeMove: ({ them }) => `Das gibt ${them} freie Wahl. Ein besserer Zug nicht.`,
    givesBoard: ({ board, them }) =>
      `Jetzt kann ${them} das ${board} holen. Nach einem besseren Zug keines.`,
    spoilsOwnLine: ({ them }) =>
      `Jetzt kann ${them} die Reihe blockieren, der das markierte Feld fehlte.`,
    losesBoard: ({ board, them }) =>
      `Bald holt ${them} das ${board}. Ein besserer Zug hält das auf.`,
    forgoesBoard: ({ board }) => `Ein besserer Zug holt bald das ${board}. Dieser nicht.`,
    killsBigLine: ({ us }) =>
      `Bald kann ${us} mit den drei markierten Brettern nicht mehr gewinnen. Ein besserer Zug erhält die Chance.`,
    leadsToFreeMove: ({ them }) => `Bald hat ${them} freie Wahl. Ein besserer Zug vermeidet das.`,
    forgoesFreeMove: () => 'Ein besserer Zug bringt bald freie Wahl. Dieser nicht.',
    leavesBoardOpen: ({ board, them }) =>
      `${them} fehlt weiter nur ein Feld für das ${board}. Ein besserer Zug führt zum Block.`,
    spoilsBoardThreat: ({ board, us }) =>
      `${us} verliert eine fast fertige Reihe im ${board}. Ein besserer Zug behält sie.`,
    allowsBoardThreat: ({ board, them }) =>
      `Bald hat ${them} zwei in einer Reihe im ${board}. Ein besserer Zug vermeidet das.`,
    forgoesBoardThreat: ({ board }) =>
      `Ein besserer Zug bringt bald eine starke Reihe im ${board}. Dieser nicht.`,
    spoilsThreat: ({ them }) =>
      `Bald blockiert ${them} die Reihe, der das markierte Feld fehlt. Ein besserer Zug behält sie.`,
    allowsThreat: ({ them }) =>
      `Bald fehlt ${them} nur das markierte Feld zur Reihe. Ein besserer Zug vermeidet das.`,
    forgoesThreat: () => 'Ein besserer Zug baut eine Reihe, der nur das markierte Feld fehlt.',
    onFewerLines: () => 'Ein anderes Feld gehört zu mehr Reihen als dieses.',
    usesUpSafeSquares: () => 'Das verbraucht sichere Felder schneller als ein besserer Zug.',
    leavesThemSafeSquares: ({ them }) =>
      `Das lässt ${them} mehr sichere Felder als ein besserer Zug.`,
    lowersChances: () => 'Noch geht nichts verloren, aber ein anderer Zug ließ bessere Chancen.',
  },
  review: {
    title: 'Rückblick',
    forPlayer: (name) => `Für ${name}`,
    looking: 'Ich sehe mir deine Partie an …',
    closer: 'Ich sehe genauer hin …',
    graph: 'Chancen im Verlauf der Partie',
    accuracy: 'Genauigkeit',
    start: 'Der Anfang der Partie',
    move: (name, turn) => `${name}, Zug ${turn}`,
    turningPoint: (turn) => `Dein Wendepunkt, Zug ${turn}`,
    bestMoment: (turn) => `Dein bester Moment, Zug ${turn}`,
    quietBest: 'Hier konnte man leicht danebengreifen, und du hast den besten Zug gefunden.',
    losingMove: (turn) => `Hier ging es schief, Zug ${turn}`,
    tooDeep: 'Sehr schwer zu sehen',
    previous: 'Voriger Zug',
    next: 'Nächster Zug',
    nextMistake: 'Nächster Fehler',
    analyse: 'Analyse',
    findBetter: 'Finde Besseres',
    yourTry: 'Du bist dran: Was ist besser?',
    playedMarked: 'In der Partie hast du auf das markierte Feld gespielt.',
    checking: 'Mal sehen …',
    found: 'Ja, das ist besser!',
    notYet: 'Der nicht.',
    tryAgain: 'Noch mal',
    playOn: 'Ab hier spielen',
    verdicts: {
      best: 'Bester Zug',
      good: 'Guter Zug',
      inaccuracy: 'Kleiner Fehler',
      mistake: 'Fehler',
      blunder: 'Großer Fehler',
    },
    stories: {
      won: 'Du hast gewonnen und warst nie in Not.',
      cameBack: 'Du warst in Not und hast doch gewonnen.',
      lost: 'Diesmal hattest du nie die Oberhand.',
      letItSlip: 'Du hattest die Oberhand, hast aber verloren.',
      drew: 'Die Partie war ausgeglichen, das Remis gerecht.',
      heldOn: 'Du warst in Not und hast das Remis gerettet.',
      letThemOff: 'Du hattest die Oberhand, aber es wurde ein Remis.',
      unfinished: 'Diese Partie ist noch nicht zu Ende.',
    },
    noMistakes: 'Du hast keinen echten Fehler gemacht.',
    onlyDeep: (count) =>
      plural(
        count,
        'Dein einziger Fehler war sehr schwer zu sehen.',
        'Deine # Fehler waren sehr schwer zu sehen.',
      ),
    mistakes: (count) =>
      plural(count, 'Aus einem Fehler kannst du lernen.', 'Aus # Fehlern kannst du lernen.'),
  },
  habit: {
    title: 'Etwas zum Üben',
    seen: (games, total) => `Das ist in ${games} deiner letzten ${total} Partien passiert.`,
    lesson: 'Zur Lektion',
    puzzles: 'Passende Aufgaben',
    slips: {
      missedWin: 'Du übersiehst manchmal einen eigenen Sieg.',
      missedBlock: 'Du vergisst manchmal, eine Reihe zu blockieren.',
      allowedDoubleThreat: 'Du lässt dem Gegner manchmal zwei Wege zum Sieg.',
      squareUnderLine: 'Du füllst manchmal das Feld unter einer wartenden Reihe.',
      badSend: 'Du schickst den Gegner manchmal in ein Brett, das er holen kann.',
      gaveFreeMove: 'Du verschenkst manchmal die freie Wahl.',
      missedBoard: 'Du übersiehst manchmal ein Brett, das du holen könntest.',
      ranOutOfSafeMoves: 'Dir gehen bei Misère manchmal die sicheren Felder aus.',
      setUpLine: 'Du lässt dem Gegner manchmal eine Reihe zum Vollenden.',
    },
  },
} satisfies typeof english;
