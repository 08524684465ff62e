import type english from '../en/analysis';

export default {
  first: 'Anfang der Partie',
  previous: 'Voriger Zug',
  next: 'Nächster Zug',
  last: 'Letzter Zug',
  playOn: 'Ab hier spielen',
  paste: 'Stellung einfügen',
  pasteNote: 'Eine Ultimate-Stellung oder die Züge einer beliebigen Partie.',
  analyse: 'Analysieren',
  variations: 'Varianten',
  backToGame: 'Zurück zur Partie',
  dropVariation: 'Diese Variante entfernen',
  proven: 'Bewiesen',
  estimated: 'Geschätzt',
  provenDraw: 'Remis bei bestem Spiel',
  winsIn: (name, moves) => `${name} gewinnt in ${moves}`,
  letters: {
    win: 'S',
    loss: 'N',
  },
  legend:
    'Prozente sind geschätzt, ein Remis zählt halb. Gefüllte Marken sind bewiesen: S3 Sieg in 3, N3 Niederlage in 3, = Remis.',
  best: (move) => `Am besten: ${move}.`,
  bestLine: 'Beste Folge:',
  impossible: {
    fields:
      'Eine Stellung braucht ihre Zeilen, verbunden mit „/“, und dann x oder o für die Seite am Zug.',
    shape: (rows, columns) =>
      `Dieses Spiel hat ${rows} Zeilen mit je ${columns} Feldern. Schreibe jedes Feld als x, o oder Punkt.`,
    floating: (column) =>
      `In Spalte ${column} schwebt ein Zeichen in der Luft. Fülle die Lücke darunter.`,
    counts: (one, ones, other, others) =>
      `${one} hat ${ones} und ${other} hat ${others}. Man zieht abwechselnd, also kann niemand zwei mehr haben.`,
    wrongTurn: (side) => `${side} hat ein Zeichen mehr, also muss die andere Seite am Zug sein.`,
    twoLines: 'Es gibt von jeder Sorte eine Reihe, aber schon die erste beendet die Partie.',
    playedOn: (side) => `Die Partie wäre schon früher zu Ende gewesen, mit der Reihe von ${side}.`,
  },
} satisfies typeof english;
