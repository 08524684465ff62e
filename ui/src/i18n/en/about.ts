import { pluralIn } from '../plural';

const plural = pluralIn('en');

export default {
  version: (version: string) => `Version ${version}`,
  motto: 'Tic-tac-toe with room to think.',
  privacy: 'Privacy',
  privacyText:
    'Ninefold works offline. It has no account, no adverts and no tracking, and your games stay on this device.',
  licences: 'Open-source licences',
  licencesText:
    'Ninefold is built on the work of many people. Open a licence to see the packages that come under it.',
  packages: (count: number) => plural(count, '# package', '# packages'),
};
