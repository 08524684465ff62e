import type english from '../en/common';

export default {
  back: 'Retour',
  close: 'Fermer',
  done: 'Terminé',
  cancel: 'Annuler',
  messages: 'Messages',
  unsaved: 'Non enregistré : disque plein ou verrouillé. Continue, Ninefold réessaie.',
  menu: {
    label: 'Menu',
    library: 'Tes parties',
    puzzles: 'Problèmes',
    learn: 'Apprendre',
    statistics: 'Statistiques',
    settings: 'Réglages',
    keys: 'Raccourcis clavier',
    about: 'À propos',
  },
  notices: {
    recovered:
      'Une sauvegarde était abîmée : son dernier bon état est rétabli, et le fichier abîmé est conservé.',
    unrecoverable:
      'Une sauvegarde était irréparable ; le fichier est conservé et le reste est intact.',
    unreadable: 'Une sauvegarde n’a pas pu être ouverte ; elle est laissée telle quelle.',
    newerVersion:
      'Une sauvegarde vient d’un Ninefold plus récent et reste intacte. Mets à jour pour l’ouvrir.',
  },
  errors: {
    stale: 'Le plateau venait de changer. Réessaie.',
    computersTurn: 'Attends : c’est à l’ordinateur.',
    unavailable: 'Ce n’est pas possible pour l’instant.',
    badRequest: (cause) => `Un problème est survenu : ${cause}`,
  },
  keyNames: {
    control: 'Ctrl',
    enter: 'Entrée',
    space: 'Espace',
  },
  keys: {
    move: 'Se déplacer sur le plateau',
    play: 'Jouer',
    digits: 'Jouer une case ou une colonne',
    mark: 'Choisir le signe en Joker',
    position: 'Lire la position à voix haute',
    hint: 'Indice',
    rules: 'Règles',
    import: 'Ouvrir ou coller une partie',
    export: 'Enregistrer ou copier la partie',
    step: 'Parcourir une partie',
  },
} satisfies typeof english;
