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
  impossible: {
    fields: 'Une position demande ses rangées reliées par « / », puis x ou o pour dire qui joue.',
    shape: (rows, columns) =>
      `Ce jeu a ${rows} rangées de ${columns} cases. Écris chaque case avec x, o ou un point.`,
    floating: (column) =>
      `Une marque de la colonne ${column} flotte en l’air. Comble le trou en dessous.`,
    counts: (one, ones, other, others) =>
      `${one} en a ${ones} et ${other} en a ${others}. On joue chacun son tour : personne ne peut en avoir deux de plus.`,
    wrongTurn: (side) => `${side} a une marque de plus : c’est donc à l’autre camp de jouer.`,
    twoLines: 'Il y a une ligne de chaque sorte, mais la première termine déjà la partie.',
    playedOn: (side) => `La partie se serait terminée plus tôt, avec la ligne de ${side}.`,
  },
} satisfies typeof english;
