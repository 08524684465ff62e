import type english from '../en/learn';

export default {
  start: 'Los geht’s',
  next: 'Weiter',
  again: 'Noch mal',
  tryAgain: 'Noch mal',
  showMe: 'Zeig’s mir',
  nextLesson: 'Nächste Lektion',
  play: 'Partie spielen',
  wellDone: 'Gut gemacht!',
  notQuite: 'Noch nicht ganz',
  finished: 'Geschafft',
  stepOf: (step, count) => `Schritt ${step} von ${count}`,
  progress: (done, count) => `${done} von ${count} geschafft`,
  hint: (mark, place) => `Versuch ein ${mark} hier: ${place}.`,
  threat: (mark) => `würde eine Reihe für ${mark} vollenden`,
  strategy: 'Strategie für Ultimate',
  otherGames: 'Die anderen Spiele',
  rulesAndQuestions: 'Regeln und Fragen',
  tryIt: 'Probier es aus',
  commonMistakes: 'Häufige Fehler',
  commonQuestions: 'Häufige Fragen',
  lessons: {
    tutorial: {
      title: 'Ultimate in einer Minute',
      summary: 'Sechs Züge, und du kannst es.',
    },
    sending: {
      title: 'Schick mit Bedacht',
      summary: 'Jeder Zug wählt auch das nächste Brett.',
    },
    freeMoves: {
      title: 'Keine freie Wahl geben',
      summary: 'Jedes Brett zur Wahl ist ein Geschenk.',
    },
    centreAndCorners: {
      title: 'Mitte und Ecken',
      summary: 'Manche Bretter sind mehr wert.',
    },
    bigBoard: {
      title: 'Das große Brett zuerst',
      summary: 'Ein kleiner Sieg kann die Partie kosten.',
    },
    control: {
      title: 'Lass dich schicken',
      summary: 'Lenk das Spiel in deine starken Bretter.',
    },
    twoAhead: {
      title: 'Zwei Züge voraus',
      summary: 'Dein Zug, die Antwort, dein Zug.',
    },
    gravity: {
      title: 'Schwerkraft',
      summary: 'Eine Drohung, die noch in der Luft hängt.',
    },
    misere: {
      title: 'Misère',
      summary: 'Überlass die Reihe der Gegenseite.',
    },
    wild: {
      title: 'Wild',
      summary: 'Beide Zeichen gehören dir.',
    },
  },
  steps: {
    winBoard: {
      task: 'Gewinn das mittlere Brett',
      why: 'Du bist X. Drei in einer Reihe gewinnen ein kleines Brett.',
      solved: 'Das Brett gehört dir und bekommt ein großes X.',
    },
    send: {
      task: 'Schick O nach oben rechts',
      why: 'Dein Feld bestimmt das Brett, in dem O als Nächstes spielt.',
      solved: 'Feld oben rechts, Brett oben rechts. Dort muss O spielen.',
    },
    follow: {
      task: 'Schick O in die Mitte',
      why: 'Auch O schickt dich. Folge dem Pfeil ins umrandete Brett.',
      solved: 'Mittleres Feld, mittleres Brett. So schickt ihr euch hin und her.',
    },
    freeMove: {
      task: 'Freie Wahl! Hol dir ein Brett',
      why: 'O schickt dich in ein gewonnenes Brett. Es ist zu, also wählst du frei.',
      solved: 'Freie Wahl ist stark. Gib sie O möglichst nicht.',
    },
    drawnBoard: {
      task: 'Füll das mittlere Brett',
      why: 'Wieder freie Wahl. O braucht dort das letzte Feld. Sei schneller!',
      solved: 'Voll und ohne Reihe: Das Brett zählt für niemanden.',
    },
    winGame: {
      task: 'Gewinn die Partie',
      why: 'Drei Bretter in einer Reihe gewinnen. Zwei hast du schon.',
      solved: 'Gewonnen! Jetzt kennst du alle Regeln. Lust auf eine echte Partie?',
    },
    sendSafely: {
      task: 'Schenk O kein Brett',
      why: 'In drei Brettern hat O schon zwei in einer Reihe. Schick O woandershin.',
      solved: 'Dort gewinnt O nichts. Schau vor jedem Zug aufs nächste Brett.',
    },
    denyFreeMove: {
      task: 'Gib O keine freie Wahl',
      why: 'Vier Bretter sind zu. Schick O in eines, das noch offen ist.',
      solved: 'O hat nur ein Brett zur Wahl statt fünf.',
    },
    takeCentre: {
      task: 'Gewinn das beste Brett',
      why: 'Drei stehen zur Wahl. Welches liegt auf den meisten großen Reihen?',
      solved: 'Die Mitte liegt auf vier Reihen, mehr als jedes andere Brett.',
    },
    takeCorner: {
      task: 'Gewinn das zweitbeste',
      why: 'Diesmal hat O die Mitte. Wieder stehen drei Bretter zur Wahl.',
      solved: 'Eine Ecke liegt auf drei Reihen, eine Seite nur auf zwei.',
    },
    refuseBait: {
      task: 'Bleib im Spiel',
      why: 'Du könntest dieses Brett gewinnen. Doch was fehlt O zur großen Reihe?',
      solved: 'Der Brettgewinn hätte O nach unten links geschickt, zum Sieg.',
    },
    getSent: {
      task: 'Zwing O, dir zu helfen',
      why: 'Finde das Brett, in dem dich jedes freie Feld zu einem Brettgewinn schickt.',
      solved: 'O hat drei Felder zur Wahl, und jedes bringt dir ein Brett.',
    },
    winInTwo: {
      task: 'Gewinn in zwei Zügen',
      why: 'Dir fehlt das Brett oben. Zwing O, dich hineinzulassen.',
      solved: 'Jede Antwort schickt dich nach oben oder gibt dir freie Wahl.',
    },
    drop: {
      task: 'Bilde eine Viererreihe',
      why: 'Wähl eine Spalte. Dein X fällt auf das unterste freie Feld.',
      solved: 'Reihen zählen waagerecht, senkrecht und schräg.',
    },
    theirThreat: {
      task: 'Bau O keine Stufe',
      why: 'Auf dem gepunkteten Feld gewinnt O, kommt aber noch nicht hin. Lass es so.',
      solved: 'Solange das Feld darunter leer ist, muss die Drohung warten.',
    },
    yourThreat: {
      task: 'Lass O die Stufe bauen',
      why: 'Jetzt brauchst du das gepunktete Feld. Wer soll das darunter füllen?',
      solved: 'O gehen die anderen Züge aus, und du steigst zum Sieg.',
    },
    avoidLine: {
      task: 'Bilde keine Reihe',
      why: 'Bei Misère verlieren drei eigene in einer Reihe. Finde das sichere Feld.',
      solved: 'Sicher. Beide anderen Felder hätten verloren.',
    },
    squeeze: {
      task: 'Lass O nur die Reihe',
      why: 'Nicht blocken! Nimm das einzige Feld, das für O sicher ist.',
      solved: 'Jedes übrige Feld bildet eine Reihe für O. Du gewinnst.',
    },
    eitherMark: {
      task: 'Vollende eine Reihe',
      why: 'Bei Wild setzt du X oder O. Wähl erst das Zeichen, dann das Feld.',
      solved: 'Eine Reihe aus O, aber du hast sie vollendet und gewinnst.',
    },
    noPair: {
      task: 'Gib keine Vorlage',
      why: 'Bei zwei gleichen und einer Lücke vollendet die Gegenseite die Reihe.',
      solved: 'Nichts zu vollenden. Bei Wild ist jede Drohung ein Geschenk.',
    },
    trap: {
      task: 'Stell eine Falle',
      why: 'Finde einen sicheren Zug, nach dem dir jede Antwort eine Reihe lässt.',
      solved: 'Was auch kommt, du vollendest eine Reihe.',
    },
  },
  misses: {
    noLine: 'Das ergibt keine Reihe. Such eine, der nur ein Zeichen fehlt.',
    notFilled: 'So wird kein Brett voll. Such das mit nur einem leeren Feld.',
    lesserBoard: (lines) =>
      `Dieses Brett liegt auf ${lines} großen Reihen. Du kannst ein besseres gewinnen.`,
    sentElsewhere: (board) => `Dieses Feld schickt O ins ${board}. Feld und Brett passen zusammen.`,
    gaveFreeMove: 'Dieses Feld zeigt auf ein geschlossenes Brett. O hat freie Wahl.',
    gaveBoard: 'Das schickt O in ein Brett, das O sofort gewinnt.',
    noBoardNext: 'Von dort kann O dich in ein Brett schicken, in dem du nichts gewinnst.',
    gaveGame: 'So gewinnt die Gegenseite gleich im nächsten Zug.',
    ownLine: 'Das vollendet deine eigene Reihe, und die verliert hier.',
    gaveSquare: 'Du hast die Stufe selbst gebaut, und O nimmt dein Feld.',
    escaped: 'Die Gegenseite hat diese Antwort, und der schnelle Sieg ist weg.',
  },
  rules: {
    send: {
      title: 'Dein Feld wählt das nächste Brett',
      text: 'Neun kleine Bretter bilden ein großes. X beginnt irgendwo, dann geht es abwechselnd weiter. Das gespielte Feld bestimmt das Brett für den nächsten Zug: Feld oben rechts, Brett oben rechts.',
    },
    smallBoard: {
      title: 'Gewinn kleine Bretter',
      text: 'Mit drei eigenen Zeichen in einer Reihe, waagerecht, senkrecht oder schräg, gehört ein kleines Brett dir.',
    },
    freeMove: {
      title: 'Die freie Wahl',
      text: 'Ein gewonnenes oder volles Brett ist zu. Wirst du dorthin geschickt, spielst du in einem beliebigen offenen Brett.',
    },
    openBoard: {
      title: 'Gewonnenes bleibt im Spiel',
      text: 'Auch in einem gewonnenen Brett musst du spielen, doch es bleibt bei dem, der die erste Reihe hatte. Nur ein volles Brett gibt dir freie Wahl unter den übrigen.',
    },
    drawnBoard: {
      title: 'Ein Brett ohne Sieger',
      text: 'Wird ein Brett ohne Reihe voll, zählt es für niemanden.',
    },
    sharedBoard: {
      title: 'Remis-Bretter sind geteilt',
      text: 'Wird ein Brett ohne Reihe voll, zählt es für beide. Füllst du es und hast damit eine große Reihe, gewinnst du, auch wenn die Gegenseite ebenfalls eine hat. Hat nur sie eine, verlierst du.',
    },
    bigLine: {
      title: 'Gewinn die Partie',
      text: 'Wer zuerst drei Bretter in einer Reihe hat, gewinnt.',
    },
    noBigLine: {
      title: 'Unentschieden',
      text: 'Sind alle Bretter gewonnen oder voll und es gibt keine große Reihe, ist es unentschieden, egal wer mehr Bretter hat.',
    },
    mostBoards: {
      title: 'Keine Reihe? Bretter zählen',
      text: 'Sind alle Bretter gewonnen oder voll und es gibt keine große Reihe, siegt, wer mehr Bretter gewonnen hat. Bei Gleichstand ist es unentschieden.',
    },
    place: {
      title: 'Abwechselnd setzen',
      text: 'Bist du am Zug, setzt du ein Zeichen auf ein beliebiges leeres Feld.',
    },
    drop: {
      title: 'Zeichen fallen',
      text: 'Ihr wählt abwechselnd eine Spalte. Das Zeichen fällt auf ihr unterstes freies Feld. In eine volle Spalte passt nichts mehr.',
    },
    eitherMark: {
      title: 'X oder O, wie du willst',
      text: 'Kein Zeichen gehört jemandem: Du wählst in jedem Zug neu. Eine Reihe besteht nur aus X oder nur aus O und zählt für den, der sie vollendet.',
    },
    line: {
      title: 'Eine Reihe gewinnt',
      text: (length) =>
        `Vollende eine Reihe aus ${length} gleichen Zeichen, waagerecht, senkrecht oder schräg, und du gewinnst.`,
    },
    misereLine: {
      title: 'Eine Reihe verliert',
      text: (length) =>
        `Vollende eine Reihe aus ${length} gleichen Zeichen, waagerecht, senkrecht oder schräg, und du verlierst. Aussetzen gilt nicht.`,
    },
    fullBoard: {
      title: 'Unentschieden',
      text: 'Wird das Brett ohne Reihe voll, gewinnt niemand.',
    },
  },
  mistakes: {
    wrongBoard: {
      title: 'Feld und Brett verwechseln',
      text: 'Dich schickt das Feld des letzten Zugs, nicht das Brett, in dem es liegt.',
    },
    greed: {
      title: 'Jedes Brett mitnehmen',
      text: 'Bevor du ein Brett nimmst, schau, wohin dieses Feld die Gegenseite schickt.',
    },
    freeMoves: {
      title: 'Freie Wahl verschenken',
      text: 'Ist ein Brett zu, gibt sein Feld in allen anderen Brettern der Gegenseite freie Wahl.',
    },
    diagonals: {
      title: 'Schräge Reihen übersehen',
      text: 'Schräge Reihen fallen am wenigsten auf. Prüf vor dem Zug beide Richtungen.',
    },
    noBlock: {
      title: 'Nur die eigene Reihe sehen',
      text: 'Kannst du nicht sofort gewinnen, prüf zuerst, ob die Gegenseite es könnte.',
    },
    almostLine: {
      title: 'Fast eine Reihe bilden',
      text: 'Die Gegenseite hat auch beide Zeichen und ist vor dir dran.',
    },
    safeMoves: {
      title: 'Sichere Züge verbrauchen',
      text: 'Zähl die Züge, die keine Reihe bilden. Wem sie zuerst ausgehen, der verliert.',
    },
    stepUp: {
      title: 'Der Gegenseite die Stufe bauen',
      text: 'Jedes Zeichen macht das Feld darüber erreichbar. Was könnte die Gegenseite dort tun?',
    },
  },
  questions: {
    wonTarget: 'Was, wenn ich in ein gewonnenes oder volles Brett muss?',
    pointsBack: 'Was, wenn ein Zug genau das Brett gewinnt, auf das er zeigt?',
    draws: 'Kann die Partie unentschieden enden?',
    perfectPlay: 'Wer gewinnt bei perfektem Spiel?',
    computer: 'Wie spielt der Computer?',
    names: 'Hat das Spiel noch andere Namen?',
  },
  answers: {
    closedTarget:
      'Du hast freie Wahl: jedes leere Feld in jedem offenen Brett. Dein Feld schickt die Gegenseite dann wie gewohnt.',
    openTarget:
      'Bei offenen Brettern musst du dort spielen, solange ein Feld leer ist. Ist es voll, darfst du jedes leere Feld nehmen.',
    closesAtOnce: 'Das Brett ist sofort zu, also hat die Gegenseite freie Wahl.',
    staysOpen: 'Die Gegenseite muss dort spielen, außer der Zug hat es auch gefüllt.',
    draws:
      'Ja, wenn sie ohne entscheidende Reihe endet. Sieht Ninefold, dass keine mehr möglich ist, bietet es ein frühes Ende an.',
    equalBoards:
      'Nur wenn es keine große Reihe gibt und beide gleich viele Bretter gewonnen haben.',
    computer:
      'Er probiert viele Fortsetzungen aus und nimmt den Zug, der am besten abschneidet. Höhere Stufen probieren mehr. Leicht zieht oft zufällig, und Experte spielt perfekt, sobald er bis zum Ende sieht. Das alles geschieht auf deinem Gerät.',
    names:
      'Ultimate Tic-Tac-Toe heißt auch Super, Meta oder Strategic Tic-Tac-Toe. Die Regeln sind nicht überall gleich, darum bietet eine neue Partie drei Hausregeln an.',
  },
  sheet: {
    title: 'Auf Papier spielen',
    text: (game) =>
      `${game}: die Regeln und leere Bretter auf einer Seite, zum Speichern und Drucken.`,
    a4: 'PDF für A4',
    letter: 'PDF für Letter',
  },
} satisfies typeof english;
