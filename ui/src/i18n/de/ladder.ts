import type english from '../en/ladder';

export default {
  lines: {
    chick: 'Ich bin gerade geschlüpft und picke mal hier, mal da!',
    squirrel: 'Ich hamstere eigene Reihen und vergesse deine.',
    turtle: 'Langsam und sicher. Ich blocke, blocke, blocke.',
    frog: 'Die Mitte ist mein Seerosenblatt. Da hüpfe ich hin.',
    parrot: 'Du spielst auf der einen Seite, ich auf der anderen!',
    bear: 'Ich denke ein bisschen, aber lange Pläne machen mich müde.',
    crab: 'Ich laufe seitwärts, darum mag ich die Seiten.',
    tiger: 'Ich greife an! Ich drohe, wann immer ich kann.',
    owl: 'Vor jedem Zug träume ich Tausende Partien.',
    fox: 'Das Feld sieht gut aus, oder? Ich stelle Fallen.',
    octopus: 'Ich habe einen Arm in jeder Reihe, die du willst.',
    dragon: 'Wenn ich das Ende sehe, mache ich keinen Fehler mehr.',
  },
  linesInUltimate: {
    squirrel: 'Ich schnappe mir jedes kleine Brett!',
    parrot: 'Ich mache dich nach und nehme dasselbe Feld wie du!',
    tiger: 'Ich greife an! Ich bedrohe ein Brett, wann immer ich kann.',
    octopus: 'Ich schicke dich dahin, wo kaum noch Platz ist.',
  },
  avatars: {
    sun: 'Sonne',
    moon: 'Mond',
    cloud: 'Wolke',
    strawberry: 'Erdbeere',
    cactus: 'Kaktus',
    mushroom: 'Pilz',
    flower: 'Blume',
    ghost: 'Gespenst',
  },
  stars: (count, all) => `${count} von ${all} Sternen`,
  goals: {
    win: 'Gewinne',
    winUnaided: 'Gewinne ohne Hilfe',
    winSecond: 'Gewinne ohne Hilfe, ohne anzufangen',
    draw: 'Spiele unentschieden',
    drawUnaided: 'Spiele unentschieden ohne Hilfe',
    drawSecond: 'Spiele unentschieden ohne Hilfe, ohne anzufangen',
    finishSecond: 'Spiele ohne Hilfe bis zum Ende, ohne anzufangen',
  },
} satisfies typeof english;
