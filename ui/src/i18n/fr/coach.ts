import type english from '../en/coach';
import { pluralIn } from '../plural';

const plural = pluralIn('fr');

export default {
  hint: 'Indice',
  searching: 'Recherche du meilleur coup…',
  lookHere: 'Regarde les cases marquées.',
  oneIsBest: 'Le meilleur coup est l’une d’elles.',
  idea: 'Il y a un bon coup ici.',
  tryMarked: 'Essaie la case marquée.',
  tryMark: (mark) => `Essaie un ${mark} sur la case marquée.`,
  markedAre: (places) => `Marqué : ${places}.`,
  moreHelp: 'Plus d’aide',
  careful: 'Attention !',
  takeBack: 'Reprendre',
  keepMove: 'Continuer',
  inSentence: (board) => board.toLowerCase(),
  show: {
    me: 'Montre-moi',
    previous: 'Étape précédente',
    next: 'Étape suivante',
    count: (step, steps) => `${step} sur ${steps}`,
    parts: {
      played: 'Après ce coup',
      better: 'Avec un meilleur coup',
      best: 'Une suite possible',
      solution: 'La solution',
    },
    sends: ({ board, them }) => `Cela envoie ${them} dans la ${board}.`,
    frees: ({ them }) => `${them} peut jouer où il veut.`,
  },
  captions: {
    winsGame: ({ us }) => `${us} gagne la partie.`,
    drawsGame: () => 'La partie est nulle.',
    losesGame: ({ them }) => `Cela finit la partie, et ${them} gagne.`,
    winsBoard: ({ board, us }) => `${us} prend la ${board}.`,
    blocksBoard: ({ board, us }) => `${us} bloque une ligne dans la ${board}.`,
    threatensBoard: ({ board, us }) => `Il manque une case à ${us} pour la ${board}.`,
    doubleThreat: ({ us }) => `${us} a maintenant deux façons de gagner.`,
    fillsSquareUnderLine: ({ them, us }) =>
      `${us} remplit la case sous une ligne que ${them} a préparée.`,
    blocksLine: ({ us }) => `${us} bloque une ligne.`,
    threatensLine: ({ us }) => `${us} est à un coup d’une ligne.`,
    preparesLine: ({ us }) => `${us} prépare une ligne pour plus tard.`,
    setsUpLine: ({ us }) => `${us} laisse une ligne à finir.`,
    leavesNoSafeMove: ({ them }) => `${them} n’a plus de case sûre.`,
    onlySafeMove: ({ us }) => `${us} joue le seul coup sûr.`,
    plays: ({ us }) => `${us} joue ici.`,
  },
  reasons: {
    winsGame: () => 'Il gagne la partie.',
    drawsGame: () => 'Il finit la partie sur une nulle.',
    onlyMove: () => 'C’est le seul coup possible.',
    forcesWin: ({ them }) => `Il mène à la victoire, quoi que fasse ${them}.`,
    forcesWinIn: ({ count, them }) =>
      plural(
        count,
        `Il gagne en # coup, quoi que fasse ${them}.`,
        `Il gagne en # coups, quoi que fasse ${them}.`,
      ),
    everyOtherMoveLoses: ({ them }) => `Après tout autre coup, ${them} peut gagner.`,
    holdsDraw: () => 'Il garde la partie égale.',
    longestDefence: ({ them }) => `Il résiste le plus longtemps : ${them} peut encore se tromper.`,
    everyMoveLoses: ({ them }) =>
      `Il prolonge la partie, même si ${them} gagne en jouant sans faute.`,
    bestChances: () => 'Il ne gagne rien encore, mais laisse les meilleures chances.',
    linesUpBoards: ({ board, needs }) =>
      `Il prend la ${board}. La ${needs} donnerait ensuite la partie.`,
    blocksBigLine: ({ board, them }) => `Il prend la ${board}, dont ${them} avait besoin.`,
    winsBoard: ({ board }) => `Il prend la ${board}.`,
    blocksBoard: ({ board, them }) => `Il empêche ${them} de prendre la ${board}.`,
    deniesFreeMove: ({ them }) => `Tout autre coup donne un coup libre à ${them}.`,
    earnsFreeMove: ({ them }) => `Il oblige ${them} à donner un coup libre.`,
    forksBoard: ({ board }) => `Il crée deux façons de prendre la ${board}.`,
    sendsToWonBoard: ({ them }) => `Il envoie ${them} dans une grille déjà gagnée.`,
    sendsToHarmlessBoard: ({ them }) =>
      `Il envoie ${them} dans une grille impossible à prendre tout de suite.`,
    threatensBoard: ({ board }) => `Il ne manque ensuite qu’une case pour la ${board}.`,
    doubleThreat: ({ them }) =>
      `Il crée deux façons de gagner, et ${them} ne peut en bloquer qu’une.`,
    blocksLine: ({ them }) => `Il empêche ${them} de finir une ligne.`,
    stopsDoubleThreat: ({ them }) => `Il empêche ${them} de créer deux façons de gagner.`,
    threatensLine: ({ them }) => `Il fait presque une ligne : ${them} doit bloquer.`,
    preparesLine: () => 'Il prépare une ligne pour plus tard.',
    avoidsSquareUnderLine: ({ them }) =>
      `Il évite une colonne où ${them} gagnerait juste au-dessus.`,
    mostOpenLines: () => 'Sa case fait partie du plus de lignes.',
    leavesNoSafeMove: ({ them }) => `Il ne laisse aucune case sûre à ${them}.`,
    keepsSpareSquare: ({ them }) => `Il garde pour plus tard une case dangereuse pour ${them}.`,
    avoidsLine: () => 'Il ne fait pas de ligne.',
    everyReplyOpensLine: ({ them }) => `Ensuite, ${them} doit laisser une ligne à finir.`,
    leavesNoLine: ({ them }) => `Il ne laisse aucune ligne à finir à ${them}.`,
  },
  faults: {
    missesWinningMove: () => 'Un autre coup gagnait tout de suite.',
    completesLine: () => 'Cela fait une ligne, et ici une ligne perd.',
    losesGame: ({ them }) => `Cela finit la partie, et ${them} gagne.`,
    allowsWin: ({ them }) => `${them} peut maintenant gagner sur la case marquée.`,
    fillsSquareUnderLine: ({ them }) => `${them} peut maintenant jouer au-dessus et gagner.`,
    leavesLineOpen: ({ them }) => `${them} peut encore finir une ligne sur la case marquée.`,
    setsUpLine: ({ them }) => `${them} peut maintenant finir une ligne sur la case marquée.`,
    allowsDoubleThreat: ({ them }) => `Sur la case marquée, ${them} crée deux façons de gagner.`,
    runsOutOfSafeMoves: ({ them }) =>
      `Si ${them} prend la case marquée, il n’en reste aucune de sûre.`,
    allowsForcedWin: ({ them }) =>
      `${them} a maintenant un chemin sûr, mais long, vers la victoire.`,
    allowsForcedWinIn: ({ count, them }) =>
      plural(
        count,
        `${them} peut maintenant gagner en # coup.`,
        `${them} peut maintenant gagner en # coups.`,
      ),
    missesForcedWin: () => 'Il y avait un chemin sûr, mais long, vers la victoire.',
    missesForcedWinIn: ({ count }) =>
      plural(
        count,
        'Il y avait une victoire sûre en # coup.',
        'Il y avait une victoire sûre en # coups.',
      ),
    missesBoard: ({ board }) => `Un autre coup prenait la ${board}.`,
    givesFreeMove: ({ them }) => `Cela donne un coup libre à ${them}. Un meilleur coup, non.`,
    givesBoard: ({ board, them }) =>
      `${them} peut prendre la ${board}. Après un meilleur coup, aucune.`,
    spoilsOwnLine: ({ them }) => `${them} peut bloquer la ligne qui attendait la case marquée.`,
    losesBoard: ({ board, them }) =>
      `Bientôt, ${them} prend la ${board}. Un meilleur coup retarde cela.`,
    forgoesBoard: ({ board }) => `Un meilleur coup prend bientôt la ${board}. Pas celui-ci.`,
    killsBigLine: ({ us }) =>
      `Bientôt, ${us} ne peut plus gagner avec les trois grilles marquées. Un meilleur coup garde cet espoir.`,
    leadsToFreeMove: ({ them }) => `Bientôt, ${them} a un coup libre. Un meilleur coup l’évite.`,
    forgoesFreeMove: () => 'Un meilleur coup rapporte bientôt un coup libre. Pas celui-ci.',
    leavesBoardOpen: ({ board, them }) =>
      `${them} reste à une case de la ${board}. Un meilleur coup permet de bloquer.`,
    spoilsBoardThreat: ({ board, us }) =>
      `${us} perd une ligne presque finie dans la ${board}. Un meilleur coup la garde.`,
    allowsBoardThreat: ({ board, them }) =>
      `Bientôt, ${them} en aligne deux dans la ${board}. Un meilleur coup l’évite.`,
    forgoesBoardThreat: ({ board }) =>
      `Un meilleur coup lance bientôt une ligne dans la ${board}. Pas celui-ci.`,
    spoilsThreat: ({ them }) =>
      `Bientôt, ${them} bloque la ligne qui attend la case marquée. Un meilleur coup la garde.`,
    allowsThreat: ({ them }) =>
      `Bientôt, il ne manque à ${them} que la case marquée. Un meilleur coup l’évite.`,
    forgoesThreat: () => 'Un meilleur coup bâtit une ligne où ne manque que la case marquée.',
    onFewerLines: () => 'Une autre case fait partie de plus de lignes que celle-ci.',
    usesUpSafeSquares: () => 'Cela use les cases sûres plus vite qu’un meilleur coup.',
    leavesThemSafeSquares: ({ them }) =>
      `Cela laisse à ${them} plus de cases sûres qu’un meilleur coup.`,
    lowersChances: () =>
      'Rien n’est perdu tout de suite, mais un autre coup laissait plus de chances.',
  },
  review: {
    title: 'Bilan',
    forPlayer: (name) => `Pour ${name}`,
    looking: 'Lecture de ta partie…',
    closer: 'Examen plus attentif…',
    graph: 'Les chances au fil de la partie',
    accuracy: 'Précision',
    start: 'Le début de la partie',
    move: (name, turn) => `${name}, coup ${turn}`,
    turningPoint: (turn) => `Ton tournant, coup ${turn}`,
    bestMoment: (turn) => `Ton meilleur moment, coup ${turn}`,
    quietBest: 'Ici, il était facile de se tromper, et tu as trouvé le meilleur coup.',
    losingMove: (turn) => `Là où ça t’a échappé, coup ${turn}`,
    tooDeep: 'Très dur à voir',
    previous: 'Coup précédent',
    next: 'Coup suivant',
    nextMistake: 'Erreur suivante',
    analyse: 'Analyse',
    findBetter: 'Trouve mieux',
    yourTry: 'À toi : que jouer de mieux ?',
    playedMarked: 'Dans la partie, tu as joué sur la case marquée.',
    checking: 'Voyons…',
    found: 'Oui, c’est mieux !',
    notYet: 'Pas celui-là.',
    tryAgain: 'Réessayer',
    playOn: 'Jouer d’ici',
    verdicts: {
      best: 'Meilleur coup',
      good: 'Bon coup',
      inaccuracy: 'Petite erreur',
      mistake: 'Erreur',
      blunder: 'Grosse erreur',
    },
    stories: {
      won: 'Tu as gagné sans jamais être en danger.',
      cameBack: 'Tu as été en danger, et tu as gagné quand même.',
      lost: 'Cette fois, tu n’as pas pris le dessus.',
      letItSlip: 'Tu avais le dessus, mais tu as perdu.',
      drew: 'Une partie égale, et une nulle juste.',
      heldOn: 'Tu as été en danger, et tu as sauvé la nulle.',
      letThemOff: 'Tu avais le dessus, mais c’est une nulle.',
      unfinished: 'Cette partie n’est pas finie.',
    },
    noMistakes: 'Tu n’as fait aucune vraie erreur.',
    onlyDeep: (count) =>
      plural(
        count,
        'Ta seule erreur était très dure à voir.',
        'Tes # erreurs étaient très dures à voir.',
      ),
    mistakes: (count) =>
      plural(count, 'Il y a une erreur à étudier.', 'Il y a # erreurs à étudier.'),
  },
  habit: {
    title: 'À travailler',
    seen: (games, total) => `C’est arrivé dans ${games} de tes ${total} dernières parties.`,
    lesson: 'La leçon',
    puzzles: 'Des problèmes',
    slips: {
      missedWin: 'Il t’arrive de rater une victoire.',
      missedBlock: 'Il t’arrive d’oublier de bloquer une ligne.',
      allowedDoubleThreat: 'Il t’arrive de laisser à l’autre deux façons de gagner.',
      squareUnderLine: 'Il t’arrive de remplir la case sous une ligne qui attend.',
      badSend: 'Il t’arrive d’envoyer l’autre dans une grille qu’il peut prendre.',
      gaveFreeMove: 'Il t’arrive d’offrir un coup libre.',
      missedBoard: 'Il t’arrive de rater une grille que tu pouvais prendre.',
      ranOutOfSafeMoves: 'En Misère, il t’arrive de manquer de cases sûres.',
      setUpLine: 'Il t’arrive de laisser à l’autre une ligne à finir.',
    },
  },
} satisfies typeof english;
