import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('de');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Tic-Tac-Toe mit Raum zum Denken.',
  privacy: 'Privatsphäre',
  privacyText:
    'Ninefold läuft offline, ohne Konto, Werbung oder Tracking. Deine Partien bleiben auf diesem Gerät und in seinem Backup, falls du eins nutzt.',
  log: {
    title: 'Ist etwas schiefgegangen?',
    text: 'Ninefold schreibt seine Probleme in ein Protokoll. Darin stehen keine Namen und keine Züge, und nur du kannst es verschicken.',
    open: 'Protokoll zeigen',
    name: 'Das Protokoll',
    empty: 'Noch steht nichts darin.',
    share: 'Protokoll teilen',
    copied: 'Protokoll kopiert. Füge es in eine Nachricht ein.',
  },
  paste: {
    note: 'Füge den Text hier ein oder tippe ihn.',
    use: 'Diesen Text nehmen',
  },
  licences: 'Open-Source-Lizenzen',
  licencesText:
    'Ninefold baut auf der Arbeit vieler Menschen auf. Öffne eine Lizenz, um die Pakete zu sehen, für die sie gilt.',
  packages: (count: number) => plural(count, '# Paket', '# Pakete'),
} satisfies typeof english;
