import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('de');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Tic-Tac-Toe mit Raum zum Denken.',
  privacy: 'Privatsphäre',
  privacyText:
    'Ninefold läuft offline, ohne Konto, Werbung oder Tracking. Deine Partien bleiben auf diesem Gerät.',
  licences: 'Open-Source-Lizenzen',
  licencesText:
    'Ninefold baut auf der Arbeit vieler Menschen auf. Öffne eine Lizenz, um die Pakete zu sehen, für die sie gilt.',
  packages: (count: number) => plural(count, '# Paket', '# Pakete'),
} satisfies typeof english;
