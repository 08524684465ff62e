import { pluralIn } from '../plural';

const plural = pluralIn('en');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Tic-tac-toe with room to think.',
  privacy: 'Privacy',
  privacyText:
    'Ninefold works offline. It has no account, no adverts and no tracking. Your games stay on this device, and in its own backup if you use one.',
  log: {
    title: 'Did something go wrong?',
    text: 'Ninefold writes its problems down in a log. It has no names or moves in it, and only you can send it.',
    open: 'Show the log',
    name: 'The log',
    empty: 'Nothing is written down yet.',
    share: 'Share the log',
    copied: 'Log copied. Paste it into a message.',
  },
  paste: {
    note: 'Paste the text here, or type it.',
    use: 'Use this text',
  },
  licences: 'Open-source licences',
  licencesText:
    'Ninefold is built on the work of many people. Open a licence to see the packages that come under it.',
  packages: (count: number) => plural(count, '# package', '# packages'),
};
