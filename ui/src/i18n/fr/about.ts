import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('fr');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Le morpion qui donne à réfléchir.',
  privacy: 'Vie privée',
  privacyText:
    'Ninefold fonctionne hors ligne, sans compte, sans publicité et sans pistage. Tes parties restent sur cet appareil.',
  licences: 'Licences open source',
  licencesText:
    'Ninefold repose sur le travail de nombreuses personnes. Ouvre une licence pour voir les paquets qui l’utilisent.',
  packages: (count: number) => plural(count, '# paquet', '# paquets'),
} satisfies typeof english;
