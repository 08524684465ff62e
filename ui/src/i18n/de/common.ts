import type english from '../en/common';

export default {
  back: 'Zurück',
  close: 'Schließen',
  done: 'Fertig',
  cancel: 'Abbrechen',
  messages: 'Meldungen',
  unsaved: 'Nicht gespeichert: Speicher voll oder gesperrt. Spiel weiter, Ninefold bleibt dran.',
  menu: {
    label: 'Menü',
    library: 'Deine Partien',
    puzzles: 'Aufgaben',
    learn: 'Lernen',
    statistics: 'Statistik',
    settings: 'Einstellungen',
    keys: 'Tastenkürzel',
    about: 'Über Ninefold',
  },
  notices: {
    recovered:
      'Ein Spielstand war beschädigt; der letzte gute Stand ist zurück, und die beschädigte Datei bleibt erhalten.',
    unrecoverable:
      'Ein Spielstand ließ sich nicht retten; die Datei bleibt erhalten, und alles andere ist sicher.',
    unreadable: 'Ein Spielstand ließ sich nicht öffnen und bleibt, wie er ist.',
    newerVersion:
      'Ein Spielstand stammt aus einem neueren Ninefold und bleibt unberührt. Aktualisiere, um ihn zu öffnen.',
  },
  errors: {
    stale: 'Das Brett hat sich gerade geändert. Versuch es noch mal.',
    computersTurn: 'Warte: Der Computer ist am Zug.',
    unavailable: 'Das geht gerade nicht.',
    badRequest: (cause) => `Etwas ist schiefgegangen: ${cause}`,
  },
  keyNames: {
    control: 'Strg',
    enter: 'Eingabe',
    space: 'Leertaste',
  },
  keys: {
    move: 'Über das Brett wandern',
    play: 'Setzen',
    digits: 'Feld oder Spalte spielen',
    mark: 'Zeichen wählen bei Wild',
    position: 'Stellung vorlesen',
    hint: 'Tipp',
    rules: 'Regeln',
    import: 'Partie öffnen oder einfügen',
    export: 'Partie speichern oder kopieren',
    step: 'Partie durchblättern',
  },
} satisfies typeof english;
