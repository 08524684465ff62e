import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('pt');

export default {
  version: (version: string) => `Versão ${version}`,
  motto: 'Jogo da velha com espaço para pensar.',
  privacy: 'Privacidade',
  privacyText:
    'O Ninefold funciona offline. Não tem conta, anúncios nem rastreamento, e suas partidas ficam neste dispositivo.',
  licences: 'Licenças de código aberto',
  licencesText:
    'O Ninefold se apoia no trabalho de muitas pessoas. Abra uma licença para ver os pacotes que a usam.',
  packages: (count: number) => plural(count, '# pacote', '# pacotes'),
} satisfies typeof english;
