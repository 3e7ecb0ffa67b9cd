import { grammar } from '../grammar.js';

const { count } = grammar('fr');

/** @param {number} amount */
const pieces = (amount) => (amount === 1 ? 'une pièce' : `${amount} pièces`);

/** @typedef {(text: string) => string} About */
/** @typedef {(who: string, amount: number) => string} AboutPieces */
/** @typedef {(subject: string, gain: string, combination: boolean) => string} AboutGain */

export default {
  noGame: 'Choisissez une partie pour en faire le bilan.',
  progress: 'Avancement du bilan',
  status: {
    running: 'L’ordinateur étudie la partie…',
    stopped: 'Le bilan est interrompu.',
    failed: 'L’ordinateur n’a pas pu réfléchir. La partie est conservée.',
  },
  resume: 'Reprendre',
  graph: 'Évaluation au fil de la partie',
  /** @type {(amount: number) => string} */
  found: (amount) =>
    amount ? count(amount, 'coup à revoir', 'coups à revoir') : 'Aucune faute trouvée',
  grades: { blunder: 'Gaffe', mistake: 'Erreur', inaccuracy: 'Imprécision' },
  tally: { blunder: 'Gaffes', mistake: 'Erreurs', inaccuracy: 'Imprécisions' },
  previous: 'Faute précédente',
  next: 'Faute suivante',
  sides: { white: 'Les Blancs', black: 'Les Noirs' },
  /** What is won when no piece is: a king. @type {(amount: number) => string} */
  gain: (amount) => (amount > 0 ? pieces(amount) : 'une dame'),
  /** @type {AboutGain} */
  allowed: (who, gain, combination) =>
    `${who} peuvent gagner ${gain}${combination ? ' par une combinaison' : ''}.`,
  /** @type {AboutGain} */
  missed: (move, gain, combination) =>
    `${combination ? 'Combinaison manquée' : 'Occasion manquée'} : ${move} gagnait ${gain}.`,
  weakens: 'Ce coup dégrade la position.',
  /** @type {About} */
  better: (move) => `Il valait mieux jouer ${move}.`,
  show: { combination: 'Combinaison', loss: 'La suite', better: 'Meilleur coup' },
  tools: { flip: 'Retourner', analyse: 'Analyser', share: 'Partager' },
  story: {
    title: 'Que s’est-il passé ?',
    start: 'Revenons un peu en arrière, et regardons au ralenti.',
    /** @type {(who: string, move: string) => string} */
    begins: (who, move) => `Tout commence ici. ${who} jouent ${move}.`,
    /** @type {AboutPieces} */
    offers: (who, amount) => `${who} donnent ${pieces(amount)}. C’est un piège !`,
    /** @type {About} */
    mustTake: (who) => `${who} doivent prendre : c’est obligatoire.`,
    /** @type {AboutPieces} */
    takesAndOffers: (who, amount) => `${who} prennent ${pieces(amount)}, et ce n’est pas fini.`,
    /** @type {AboutPieces} */
    takes: (who, amount) =>
      `${who} prennent ${pieces(amount)}${amount > 1 ? ' d’un seul coup' : ''}.`,
    /** @type {(lost: number, won: number) => string} */
    total: (lost, won) =>
      `En tout, ${count(lost, 'pièce perdue', 'pièces perdues')}${won ? ` pour ${count(won, 'prise', 'prises')}` : ''}.`,
    /** @type {About} */
    advice: (move) => `Il valait mieux jouer ${move}, comme le montre la flèche.`,
    back: 'Retour au jeu',
    again: 'Revoir',
    avoid: 'Que jouer ?',
    review: 'Tout le bilan',
  },
};
