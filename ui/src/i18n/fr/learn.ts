import type english from '../en/learn';

export default {
  start: 'Commencer',
  next: 'Suivant',
  again: 'Refaire',
  tryAgain: 'Réessayer',
  showMe: 'Montre-moi',
  nextLesson: 'Leçon suivante',
  play: 'Jouer une partie',
  wellDone: 'Bien joué !',
  notQuite: 'Pas tout à fait',
  finished: 'Terminée',
  stepOf: (step, count) => `Étape ${step} sur ${count}`,
  progress: (done, count) => `Terminées\u00a0: ${done} sur ${count}`,
  hint: (mark, place) => `Essaie un ${mark} ici\u00a0: ${place}.`,
  threat: (mark) => `compléterait une ligne pour ${mark}`,
  strategy: 'Stratégie pour Ultimate',
  otherGames: 'Les autres jeux',
  rulesAndQuestions: 'Règles et questions',
  tryIt: 'Essaie sur le plateau',
  commonMistakes: 'Erreurs courantes',
  commonQuestions: 'Questions fréquentes',
  lessons: {
    tutorial: {
      title: 'Ultimate en une minute',
      summary: 'Six coups pour tout comprendre.',
    },
    sending: {
      title: 'Regarde où tu envoies',
      summary: 'Chaque coup choisit aussi sa grille.',
    },
    freeMoves: {
      title: 'Pas de coup libre',
      summary: 'Le choix de la grille est un gros cadeau.',
    },
    centreAndCorners: {
      title: 'Le centre et les coins',
      summary: 'Certaines grilles valent plus.',
    },
    bigBoard: {
      title: 'Le plateau d’abord',
      summary: 'Un petit gain peut coûter la partie.',
    },
    control: {
      title: 'Attire le jeu chez toi',
      summary: 'Attire le jeu vers les grilles que tu tiens.',
    },
    twoAhead: {
      title: 'Deux coups d’avance',
      summary: 'Ton coup, sa réponse, ton coup.',
    },
    gravity: {
      title: 'Gravité',
      summary: 'Une menace encore hors de portée.',
    },
    misere: {
      title: 'Misère',
      summary: 'Force l’autre à faire la ligne.',
    },
    wild: {
      title: 'Joker',
      summary: 'Les deux signes sont à toi.',
    },
  },
  steps: {
    winBoard: {
      task: 'Gagne la grille du centre',
      why: 'Tu as les X. Trois signes alignés gagnent une petite grille.',
      solved: 'Cette grille est à toi : elle reçoit un grand X.',
    },
    send: {
      task: 'Envoie O en haut à droite',
      why: 'La case que tu choisis désigne la grille où O devra jouer.',
      solved: 'Case en haut à droite, grille en haut à droite. O doit y jouer.',
    },
    follow: {
      task: 'Envoie O au centre',
      why: 'O t’envoie aussi. Suis la flèche et joue dans la grille allumée.',
      solved: 'Case du centre, grille du centre. Et ainsi de suite, à chaque coup.',
    },
    freeMove: {
      task: 'Coup libre ! Gagne une grille',
      why: 'O t’envoie dans une grille gagnée. Elle est fermée : joue dans une autre.',
      solved: 'Un coup libre, c’est fort. Évite d’en offrir à O.',
    },
    drawnBoard: {
      task: 'Remplis la grille du centre',
      why: 'Encore un coup libre. O veut la dernière case : prends-la avant.',
      solved: 'Pleine et sans ligne : cette grille est nulle et n’est à personne.',
    },
    winGame: {
      task: 'Gagne la partie',
      why: 'Il faut aligner trois grilles. Tu en as déjà deux.',
      solved: 'Tu as gagné et tu connais les règles. On joue pour de vrai ?',
    },
    sendSafely: {
      task: 'N’offre aucune grille',
      why: 'O a deux signes alignés dans trois grilles. Envoie O ailleurs.',
      solved: 'O n’a rien à y gagner. Avant chaque coup, regarde la grille suivante.',
    },
    denyFreeMove: {
      task: 'N’offre pas de coup libre',
      why: 'Quatre grilles sont fermées. Envoie O dans une grille ouverte.',
      solved: 'O n’a qu’une grille où jouer, au lieu de cinq.',
    },
    takeCentre: {
      task: 'Gagne la meilleure grille',
      why: 'Tu as le choix entre trois. Laquelle est sur le plus de grandes lignes ?',
      solved: 'Le centre est sur quatre lignes, plus que toute autre grille.',
    },
    takeCorner: {
      task: 'Gagne la deuxième meilleure',
      why: 'Cette fois, O a le centre. Tu as encore le choix entre trois grilles.',
      solved: 'Un coin est sur trois lignes, un côté sur deux seulement.',
    },
    refuseBait: {
      task: 'Reste dans la partie',
      why: 'Tu peux gagner cette grille. Vois d’abord ce qui manque à O pour sa ligne.',
      solved: 'La prendre envoyait O en bas à gauche, pour gagner la partie.',
    },
    getSent: {
      task: 'Force O à t’aider',
      why: 'Trouve la grille où chaque case libre t’envoie gagner une grille.',
      solved: 'O a le choix entre trois cases, et chacune t’offre une grille.',
    },
    winInTwo: {
      task: 'Gagne en deux coups',
      why: 'Il te faut la grille du haut. Oblige O à t’y laisser entrer.',
      solved: 'Chaque réponse t’envoie en haut ou te donne un coup libre.',
    },
    drop: {
      task: 'Aligne quatre X',
      why: 'Choisis une colonne. Ton X tombe sur la case libre la plus basse.',
      solved: 'Les lignes sont horizontales, verticales ou diagonales.',
    },
    theirThreat: {
      task: 'Ne sers pas de marche à O',
      why: 'O gagnerait sur la case en pointillé, encore trop haute. Laisse-la ainsi.',
      solved: 'Tant que la case du dessous est vide, la menace attend.',
    },
    yourThreat: {
      task: 'Laisse O poser ta marche',
      why: 'Cette fois, la case en pointillé est la tienne. Qui doit jouer dessous ?',
      solved: 'O n’a bientôt plus d’autre coup et doit te porter vers la victoire.',
    },
    avoidLine: {
      task: 'Ne fais pas de ligne',
      why: 'En Misère, aligner trois de tes signes fait perdre. Trouve la case sûre.',
      solved: 'Sauvé. Les deux autres cases perdaient.',
    },
    squeeze: {
      task: 'Ne laisse à O qu’une ligne',
      why: 'Ne bloque pas ! Prends la seule case sans danger pour O.',
      solved: 'Chaque case restante fait une ligne de O : tu gagnes.',
    },
    eitherMark: {
      task: 'Termine une ligne',
      why: 'En Joker, tu poses X ou O. Choisis le signe, puis la case.',
      solved: 'Une ligne de O, mais c’est toi qui l’as finie : tu gagnes.',
    },
    noPair: {
      task: 'Ne laisse rien à finir',
      why: 'Deux signes pareils et un trou, et ton adversaire finit la ligne.',
      solved: 'Rien à finir. En Joker, une menace est un cadeau.',
    },
    trap: {
      task: 'Tends un piège',
      why: 'Trouve un coup sûr après lequel toute réponse te laisse une ligne.',
      solved: 'Quoi qu’il arrive, tu finis une ligne.',
    },
  },
  misses: {
    noLine: 'Ça ne fait pas de ligne. Cherches-en une où il manque un seul signe.',
    notFilled: 'Ça ne remplit aucune grille. Cherche celle qui n’a qu’une case vide.',
    lesserBoard: (lines) =>
      `Cette grille est sur ${lines} grandes lignes. Tu peux en gagner une meilleure.`,
    sentElsewhere: (board) =>
      `Cette case envoie O dans la ${board.toLowerCase()}. Même case, même grille.`,
    gaveFreeMove: 'Cette case désigne une grille fermée : O choisit sa grille.',
    gaveBoard: 'Ça envoie O dans une grille qu’il gagne aussitôt.',
    noBoardNext: 'De là, O peut t’envoyer où tu n’as rien à gagner.',
    gaveGame: 'Ton adversaire gagne alors dès le coup suivant.',
    ownLine: 'Tu complètes ta propre ligne, et ici une ligne fait perdre.',
    gaveSquare: 'Tu as posé la marche toi-même, et O prend ta case.',
    escaped: 'Ton adversaire a cette réponse, et le gain rapide s’envole.',
  },
  rules: {
    send: {
      title: 'Ta case choisit sa grille',
      text: 'Neuf petites grilles en forment une grande. X commence où il veut, puis on joue à tour de rôle. La case jouée désigne la grille du coup suivant : case en haut à droite, grille en haut à droite.',
    },
    smallBoard: {
      title: 'Gagne des petites grilles',
      text: 'Aligne trois de tes signes, à l’horizontale, à la verticale ou en diagonale, et la petite grille est à toi.',
    },
    freeMove: {
      title: 'Le coup libre',
      text: 'Une grille gagnée ou pleine est fermée. Si on t’y envoie, joue dans n’importe quelle grille ouverte.',
    },
    openBoard: {
      title: 'Gagnée, mais encore en jeu',
      text: 'Si on t’envoie dans une grille gagnée, tu y joues quand même, mais elle reste à qui a fait la première ligne. Seule une grille pleine te laisse en choisir une autre.',
    },
    drawnBoard: {
      title: 'Une grille nulle',
      text: 'Une grille remplie sans ligne ne compte pour personne.',
    },
    sharedBoard: {
      title: 'Les nulles sont partagées',
      text: 'Une grille remplie sans ligne compte pour les deux. Si la remplir te donne une grande ligne, tu gagnes, même si l’autre en obtient une aussi. Si l’autre seul en obtient une, tu perds.',
    },
    bigLine: {
      title: 'Gagne la partie',
      text: 'Qui aligne trois grilles en premier gagne.',
    },
    noBigLine: {
      title: 'Match nul',
      text: 'Quand toutes les grilles sont gagnées ou pleines sans grande ligne, c’est match nul, peu importe qui en a le plus.',
    },
    mostBoards: {
      title: 'Pas de ligne ? On compte',
      text: 'Quand toutes les grilles sont gagnées ou pleines sans grande ligne, qui en a gagné le plus l’emporte. À égalité, c’est match nul.',
    },
    place: {
      title: 'Chacun son tour',
      text: 'À ton tour, pose un signe sur une case vide de ton choix.',
    },
    drop: {
      title: 'Les signes tombent',
      text: 'À tour de rôle, on choisit une colonne. Le signe tombe sur sa case libre la plus basse. Une colonne pleine est fermée.',
    },
    eitherMark: {
      title: 'X ou O, au choix',
      text: 'Les signes ne sont à personne : choisis-en un à chaque tour. Une ligne est toute en X ou toute en O, et compte pour qui pose le dernier.',
    },
    line: {
      title: 'Une ligne fait gagner',
      text: (length) =>
        `Aligne ${length} signes pareils, à l’horizontale, à la verticale ou en diagonale, et tu gagnes.`,
    },
    misereLine: {
      title: 'Une ligne fait perdre',
      text: (length) =>
        `Aligne ${length} signes pareils, à l’horizontale, à la verticale ou en diagonale, et tu perds. Interdit de passer son tour.`,
    },
    fullBoard: {
      title: 'Match nul',
      text: 'Si le plateau se remplit sans ligne, personne ne gagne.',
    },
  },
  mistakes: {
    wrongBoard: {
      title: 'Confondre case et grille',
      text: 'C’est la case du dernier coup qui t’envoie, pas la grille où il a été joué.',
    },
    greed: {
      title: 'Prendre toutes les grilles',
      text: 'Avant de prendre une grille, regarde où la case gagnante envoie ton adversaire.',
    },
    freeMoves: {
      title: 'Offrir des coups libres',
      text: 'Dès qu’une grille se ferme, sa case, dans toutes les autres, donne un coup libre à ton adversaire.',
    },
    diagonals: {
      title: 'Oublier une diagonale',
      text: 'Les lignes en biais échappent vite au regard. Vérifie les deux sens avant de jouer.',
    },
    noBlock: {
      title: 'Ne voir que ta ligne',
      text: 'Si tu ne peux pas gagner tout de suite, vois d’abord si ton adversaire le peut.',
    },
    almostLine: {
      title: 'Presque faire une ligne',
      text: 'Ton adversaire a aussi les deux signes, et joue avant toi.',
    },
    safeMoves: {
      title: 'Manquer de coups sûrs',
      text: 'Compte les coups qui ne font pas de ligne. Le premier à en manquer perd.',
    },
    stepUp: {
      title: 'Servir de marche',
      text: 'Chaque signe ouvre la case du dessus. Regarde ce que ton adversaire y ferait.',
    },
  },
  questions: {
    wonTarget: 'Et si on m’envoie dans une grille gagnée ou pleine ?',
    pointsBack: 'Et si un coup gagne la grille même qu’il désigne ?',
    draws: 'La partie peut-elle être nulle ?',
    perfectPlay: 'Qui gagne avec un jeu parfait ?',
    computer: 'Comment joue l’ordinateur ?',
    names: 'Le jeu a-t-il d’autres noms ?',
  },
  answers: {
    closedTarget:
      'Tu as un coup libre : toute case vide d’une grille ouverte. La case choisie envoie ton adversaire comme d’habitude.',
    openTarget:
      'Avec les grilles ouvertes, tu dois y jouer tant qu’il reste une case vide. Si elle est pleine, toute case vide est permise.',
    closesAtOnce: 'La grille se ferme aussitôt : l’autre joueur a donc un coup libre.',
    staysOpen: 'L’autre joueur doit y jouer, sauf si ce coup l’a aussi remplie.',
    draws:
      'Oui, si elle finit sans ligne décisive. Quand Ninefold voit que plus personne ne peut en faire, il propose d’arrêter là.',
    equalBoards:
      'Seulement s’il n’y a pas de grande ligne et que chacun a gagné autant de grilles.',
    computer:
      'Il essaie de nombreuses suites possibles et choisit le coup qui réussit le mieux. Plus le niveau est haut, plus il en essaie. Facile joue souvent au hasard, et Expert joue parfaitement dès qu’il voit la fin. Tout se passe sur ton appareil.',
    names:
      'En anglais, on dit Ultimate Tic-Tac-Toe, mais aussi Super, Meta ou Strategic Tic-Tac-Toe. Les règles varient un peu d’un endroit à l’autre : une nouvelle partie propose donc trois variantes.',
  },
  sheet: {
    title: 'Joue sur papier',
    text: (game) =>
      `${game}\u00a0: les règles et des plateaux vierges sur une page, à enregistrer et à imprimer.`,
    a4: 'PDF en A4',
    letter: 'PDF en Letter',
  },
} satisfies typeof english;
