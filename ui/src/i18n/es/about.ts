import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('es');

export default {
  version: (version: string) => `Versión ${version}`,
  motto: 'Tres en raya con espacio para pensar.',
  privacy: 'Privacidad',
  privacyText:
    'Ninefold funciona sin conexión. No tiene cuentas, anuncios ni rastreo, y tus partidas se quedan en este dispositivo.',
  licences: 'Licencias de código abierto',
  licencesText:
    'Ninefold se apoya en el trabajo de muchas personas. Abre una licencia para ver los paquetes que la usan.',
  packages: (count: number) => plural(count, '# paquete', '# paquetes'),
} satisfies typeof english;
