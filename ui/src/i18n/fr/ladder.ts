import type english from '../en/ladder';

export default {
  lines: {
    chick: 'Je sors à peine de l’œuf. Je picore ici et là !',
    squirrel: 'J’entasse mes lignes et j’oublie les tiennes.',
    turtle: 'Doucement, sûrement. Je bloque, je bloque, je bloque.',
    frog: 'Le centre, c’est mon nénuphar. J’y saute toujours.',
    parrot: 'Tu joues d’un côté, je joue de l’autre !',
    bear: 'Je réfléchis un peu, mais les longs plans m’endorment.',
    crab: 'Je marche de côté, alors j’aime les côtés.',
    tiger: 'Je bondis ! Je menace dès que je peux.',
    owl: 'Je rêve des milliers de parties avant de jouer.',
    fox: 'Jolie case, non ? Moi, je tends des pièges.',
    octopus: 'J’ai un bras dans chaque ligne que tu veux.',
    dragon: 'Dès que je vois la fin, je ne me trompe plus.',
  },
  linesInUltimate: {
    squirrel: 'J’attrape toutes les petites grilles que je peux !',
    parrot: 'Je te copie. Tu choisis une case, je prends la même !',
    tiger: 'Je bondis ! Je menace une grille dès que je peux.',
    octopus: 'Je t’envoie là où il ne reste presque plus de place.',
  },
  avatars: {
    sun: 'Soleil',
    moon: 'Lune',
    cloud: 'Nuage',
    strawberry: 'Fraise',
    cactus: 'Cactus',
    mushroom: 'Champignon',
    flower: 'Fleur',
    ghost: 'Fantôme',
  },
  stars: (count, all) => `${count} ${count < 2 ? 'étoile' : 'étoiles'} sur ${all}`,
  goals: {
    win: 'Gagne',
    winUnaided: 'Gagne sans aide',
    winSecond: 'Gagne sans aide, en jouant en second',
    draw: 'Fais match nul',
    drawUnaided: 'Fais match nul sans aide',
    drawSecond: 'Fais match nul sans aide, en jouant en second',
    finishSecond: 'Joue jusqu’au bout sans aide, en second',
  },
} satisfies typeof english;
