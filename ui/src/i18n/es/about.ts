import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('es');

export default {
  version: (version: string) => `Versión ${version}`,
  motto: 'Tres en raya con espacio para pensar.',
  privacy: 'Privacidad',
  privacyText:
    'Ninefold funciona sin conexión. No tiene cuentas, anuncios ni rastreo. Tus partidas se quedan en este dispositivo y en su copia de seguridad, si usas una.',
  log: {
    title: '¿Algo salió mal?',
    text: 'Ninefold apunta sus problemas en un registro. No lleva nombres ni jugadas, y solo tú puedes enviarlo.',
    open: 'Ver el registro',
    name: 'El registro',
    empty: 'Todavía no hay nada apuntado.',
    share: 'Compartir el registro',
    copied: 'Registro copiado. Pégalo en un mensaje.',
  },
  paste: {
    note: 'Pega el texto aquí o escríbelo.',
    use: 'Usar este texto',
  },
  licences: 'Licencias de código abierto',
  licencesText:
    'Ninefold se apoya en el trabajo de muchas personas. Abre una licencia para ver los paquetes que la usan.',
  packages: (count: number) => plural(count, '# paquete', '# paquetes'),
} satisfies typeof english;
