import type english from '../en/setup';

export default {
  game: 'Spiel',
  families: {
    ultimate: 'Neun Bretter in einem. Dein Feld bestimmt das nächste Brett.',
    gravity: 'Wähle eine Spalte, und dein Zeichen fällt.',
    classic: 'Setze frei und bilde zuerst eine Reihe.',
    fourInARow: 'Sieben Spalten. Bring vier in eine Reihe.',
  },
  size: 'Brettgröße',
  lineLength: (length) => `Eine Reihe hat ${length} Zeichen.`,
  options: {
    open: 'Ein gewonnenes Brett bleibt im Spiel, bis es voll ist. Wer beginnt, kann nachweislich den Sieg erzwingen.',
    shared: 'Ein volles Brett ohne Reihe zählt für beide.',
    most: 'Hat niemand drei Bretter in einer Reihe, gewinnt, wer mehr Bretter hat.',
    misere: 'Verkehrte Welt: Wer eine Reihe bildet, verliert.',
    wild: 'Setze nach Belieben X oder O. Eine Reihe gehört dem, der sie vollendet.',
  },
  knownValues: {
    firstWins:
      'Bei perfektem Spiel gewinnt, wer beginnt. Fang an, um gegen den Experten eine Chance zu haben.',
    secondWins:
      'Bei perfektem Spiel gewinnt der zweite Spieler. Lass den Experten beginnen, um eine Chance zu haben.',
    draw: 'Bei perfektem Spiel endet es unentschieden. Mehr als ein Remis ist gegen den Experten nicht drin.',
    unknown: 'Ninefold weiß nicht, wer hier bei perfektem Spiel gewinnt.',
  },
  players: 'Spieler',
  opponent: 'Gegner',
  friend: 'Ein Freund',
  yourSeat: 'Deine Seite spielt',
  level: 'Stufe',
  strength: 'Stärke',
  stops: {
    easy: 'Zieht oft zufällig. Gut zum Lernen.',
    medium: 'Denkt ein wenig nach und übersieht tiefe Pläne.',
    hard: 'Probiert vor jedem Zug Tausende Partien aus.',
    expert: 'Spielt perfekt, sobald er bis zum Ende sieht.',
  },
  adaptive: 'Folgt deinen Ergebnissen, damit es ausgeglichen bleibt.',
  rating: (points) => `Deine Wertung in diesem Spiel ist ${points}.`,
  thinkTime: 'Bedenkzeit',
  starter: 'Wer beginnt',
  starters: {
    you: 'Du',
    opponent: 'Gegner',
    alternate: 'Im Wechsel',
  },
  start: 'Los geht’s',
} satisfies typeof english;
