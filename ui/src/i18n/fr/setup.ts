import type english from '../en/setup';

export default {
  game: 'Jeu',
  families: {
    ultimate: 'Neuf grilles en une. Ta case choisit sa grille.',
    gravity: 'Choisis une colonne, ton signe tombe.',
    classic: 'Joue où tu veux, et aligne en premier.',
    fourInARow: 'Sept colonnes. Aligne quatre signes.',
  },
  size: 'Taille du plateau',
  lineLength: (length) => `Une ligne compte ${length} signes.`,
  options: {
    open: 'Une grille gagnée reste en jeu jusqu’à être pleine. On sait que le premier joueur peut forcer le gain.',
    shared: 'Une grille pleine sans ligne compte pour les deux.',
    most: 'Si personne n’aligne trois grilles, qui en a le plus gagne.',
    misere: 'À l’envers : qui complète une ligne perd.',
    wild: 'Pose un X ou un O, au choix. Une ligne appartient à qui la complète.',
  },
  knownValues: {
    firstWins:
      'En jeu parfait, le premier joueur gagne. Commence pour avoir ta chance contre Expert.',
    secondWins:
      'En jeu parfait, le second joueur gagne. Laisse Expert commencer pour avoir ta chance.',
    draw: 'En jeu parfait, c’est match nul : tenir tête à Expert est déjà le mieux possible.',
    unknown: 'Ninefold ne sait pas qui gagne ce jeu en jeu parfait.',
  },
  players: 'Joueurs',
  opponent: 'Adversaire',
  friend: 'Un ami',
  yourSeat: 'Ton camp est joué par',
  level: 'Niveau',
  strength: 'Force',
  stops: {
    easy: 'Joue souvent au hasard. Idéal pour apprendre.',
    medium: 'Réfléchit un peu et rate les plans profonds.',
    hard: 'Essaie des milliers de parties avant chaque coup.',
    expert: 'Joue parfaitement dès qu’il voit jusqu’à la fin.',
  },
  adaptive: 'Suit tes résultats pour garder des parties équilibrées.',
  rating: (points) => `Ton classement à ce jeu est de ${points}.`,
  thinkTime: 'Temps de réflexion',
  starter: 'Qui commence',
  starters: {
    you: 'Toi',
    opponent: 'Adversaire',
    alternate: 'Alterner',
  },
  start: 'Commencer',
} satisfies typeof english;
