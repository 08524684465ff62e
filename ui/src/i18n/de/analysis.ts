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
} satisfies typeof english;
