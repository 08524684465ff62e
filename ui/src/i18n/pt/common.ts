import type english from '../en/common';

export default {
  back: 'Voltar',
  close: 'Fechar',
  done: 'Pronto',
  cancel: 'Cancelar',
  messages: 'Mensagens',
  unsaved: 'Não salvo: o disco está cheio ou bloqueado. Continue; o Ninefold tenta de novo.',
  menu: {
    label: 'Menu',
    library: 'Suas partidas',
    puzzles: 'Desafios',
    learn: 'Aprender',
    statistics: 'Estatísticas',
    settings: 'Ajustes',
    keys: 'Atalhos de teclado',
    about: 'Sobre',
  },
  notices: {
    recovered:
      'Um arquivo estava danificado e voltou ao último estado bom; o arquivo danificado foi guardado.',
    unrecoverable:
      'Um arquivo estava danificado sem conserto; ele foi guardado, e o resto está a salvo.',
    unreadable: 'Não foi possível abrir um arquivo salvo, então ele ficou como estava.',
    newerVersion:
      'Um arquivo veio de um Ninefold mais novo e ficou intacto. Atualize para abri-lo.',
  },
  errors: {
    stale: 'O tabuleiro acabou de mudar. Tente de novo.',
    computersTurn: 'Espere: é a vez do computador.',
    unavailable: 'Não dá para fazer isso agora.',
    badRequest: (cause) => `Algo deu errado: ${cause}`,
  },
  keyNames: {
    control: 'Ctrl',
    enter: 'Enter',
    space: 'Espaço',
  },
  keys: {
    move: 'Andar pelo tabuleiro',
    play: 'Jogar',
    digits: 'Jogar uma casa ou coluna',
    mark: 'Escolher a marca no Curinga',
    position: 'Ler a posição em voz alta',
    hint: 'Dica',
    rules: 'Regras',
    import: 'Abrir ou colar uma partida',
    export: 'Salvar ou copiar a partida',
    step: 'Percorrer uma partida',
  },
} satisfies typeof english;
