import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('fr');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Le morpion qui donne à réfléchir.',
  privacy: 'Vie privée',
  privacyText:
    'Ninefold fonctionne hors ligne, sans compte, sans publicité et sans pistage. Tes parties restent sur cet appareil, et dans sa sauvegarde si tu en as une.',
  log: {
    title: 'Un problème ?',
    text: 'Ninefold note ses problèmes dans un journal. Il ne contient ni noms ni coups, et il n’y a que toi qui puisses l’envoyer.',
    open: 'Voir le journal',
    name: 'Le journal',
    empty: 'Rien n’est encore noté.',
    share: 'Partager le journal',
    copied: 'Journal copié. Colle-le dans un message.',
  },
  paste: {
    note: 'Colle le texte ici, ou tape-le.',
    use: 'Utiliser ce texte',
  },
  licences: 'Licences open source',
  licencesText:
    'Ninefold repose sur le travail de nombreuses personnes. Ouvre une licence pour voir les paquets qui l’utilisent.',
  packages: (count: number) => plural(count, '# paquet', '# paquets'),
} satisfies typeof english;
