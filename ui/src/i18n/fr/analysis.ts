import type english from '../en/analysis';

export default {
  first: 'Début de la partie',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  last: 'Dernier coup',
  playOn: 'Jouer d’ici',
  paste: 'Coller une position',
  pasteNote: 'Une position d’Ultimate, ou les coups de n’importe quelle partie.',
  analyse: 'Analyser',
  variations: 'Variantes',
  backToGame: 'Revenir à la partie',
  dropVariation: 'Supprimer cette variante',
  proven: 'Prouvé',
  estimated: 'Estimé',
  provenDraw: 'Nulle au meilleur jeu',
  winsIn: (name, moves) => `${name} gagne en ${moves}`,
  letters: {
    win: 'G',
    loss: 'P',
  },
  legend:
    'Les pourcentages sont estimés, la nulle comptant moitié. Les pastilles sont prouvées : G3 gagne en 3, P3 perd en 3, = annule.',
  best: (move) => `Meilleur : ${move}.`,
  bestLine: 'Meilleure suite :',
} satisfies typeof english;
