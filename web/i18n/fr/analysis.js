import { grammar } from '../grammar.js';

const { count } = grammar('fr');

/** @typedef {(text: string) => string} About */
/** @typedef {(amount: number) => string} Counted */

export default {
  /** @type {About} */
  evaluation: (score) => `Évaluation pour les Blancs : ${score}`,
  /** @type {Counted} */
  winIn: (moves) => `gain en ${moves}`,
  engine: {
    title: 'Ordinateur',
    off: 'Éteint',
    /** @type {Counted} */
    lines: (amount) => count(amount, 'ligne', 'lignes'),
    /** @type {Counted} */
    depth: (plies) => `Profondeur ${plies}`,
    noLine: 'Pas de ligne',
    addLine: 'Ajouter cette ligne en variante',
    failed: 'L’ordinateur n’a pas pu réfléchir. Votre analyse est conservée.',
  },
  notes: {
    onGame: 'Commenter la partie',
    /** @type {About} */
    on: (move) => `Commenter ${move}`,
    /** @type {About} */
    before: (move) => `Commentaire avant ${move}`,
    verdict: 'Appréciation du coup',
    noVerdict: 'Signe',
  },
  tools: {
    promote: 'Remonter',
    remove: 'Effacer',
    undo: 'Annuler',
    flip: 'Retourner',
    share: 'Partager',
    more: 'Plus',
  },
  promoted: 'La variante est remontée d’un niveau.',
  /** @type {About} */
  removed: (move) => `${move} et sa suite sont effacés.`,
  undone: 'Modification annulée.',
  tooLarge:
    'Cette analyse ne peut plus grandir ici : la ligne est trop longue, ou les variantes trop imbriquées.',
  menu: {
    review: 'Faire le bilan de la partie',
    play: 'Jouer cette position',
    editor: 'Modifier cette position',
    details: 'Joueurs et résultat',
    new: 'Nouvelle analyse',
    saved: 'Mes analyses',
    import: 'Ouvrir ou coller une partie',
  },
  details: {
    tags: { White: 'Blancs', Black: 'Noirs', Event: 'Compétition', Site: 'Lieu', Date: 'Date' },
    result: 'Résultat',
    unfinished: 'Partie non terminée',
    save: 'Enregistrer',
  },
  saved: {
    hint: 'Une analyse est enregistrée dans ce navigateur dès que vous la modifiez.',
    untitled: 'Position',
    /** @type {About} */
    remove: (title) => `Supprimer ${title}`,
    confirm: 'Supprimer cette analyse ?',
  },
};
