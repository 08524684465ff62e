import type english from '../en/about';
import { pluralIn } from '../plural';

const plural = pluralIn('pt');

export default {
  version: (version: string) => `Versão ${version}`,
  motto: 'Jogo da velha com espaço para pensar.',
  privacy: 'Privacidade',
  privacyText:
    'O Ninefold funciona offline. Não tem conta, anúncios nem rastreamento. Suas partidas ficam neste dispositivo e no backup dele, se você usar um.',
  log: {
    title: 'Algo deu errado?',
    text: 'O Ninefold anota seus problemas em um registro. Ele não tem nomes nem jogadas, e só você pode enviá-lo.',
    open: 'Ver o registro',
    name: 'O registro',
    empty: 'Ainda não há nada anotado.',
    share: 'Compartilhar o registro',
    copied: 'Registro copiado. Cole-o em uma mensagem.',
  },
  paste: {
    note: 'Cole o texto aqui ou digite.',
    use: 'Usar este texto',
  },
  licences: 'Licenças de código aberto',
  licencesText:
    'O Ninefold se apoia no trabalho de muitas pessoas. Abra uma licença para ver os pacotes que a usam.',
  packages: (count: number) => plural(count, '# pacote', '# pacotes'),
} satisfies typeof english;
