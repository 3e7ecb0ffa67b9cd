import { grammar } from '../grammar.js';

const { count, list, plural } = grammar('fr');

/** @typedef {(value: number) => string} About */
/** @typedef {(done: number, total: number) => string} Tally */
/** @typedef {(squares: readonly number[]) => string} AboutSquares */

// The coach says « tu »: his first pupils are children.
export default {
  welcome: 'Apprends en jouant',
  /** @type {About} */
  pitch: (total) => `${total} leçons d’une minute, du premier pas au premier piège.`,
  graduated: 'Bravo, tu connais toutes les règles !',
  /** @type {Tally} */
  lessonsDone: (done, total) => `${count(done, 'leçon terminée', 'leçons terminées')} sur ${total}`,
  /** @type {Tally} */
  exercisesDone: (done, total) =>
    `${count(done, 'exercice réussi', 'exercices réussis')} sur ${total}`,
  chapters: {
    basics: 'Premiers pas',
    captures: 'Les grandes prises',
    kings: 'La dame',
    games: 'Comme au club',
  },
  /** @type {About} */
  lesson: (number) => `Leçon ${number}`,
  /** @type {(number: number, done: boolean) => string} */
  exercise: (number, done) => (done ? `Exercice ${number}, réussi` : `Exercice ${number}`),
  start: 'Commencer',
  next: 'Continuer',
  nextLesson: 'Leçon suivante',
  allLessons: 'Toutes les leçons',
  playGame: 'Jouer une partie',
  solvePuzzles: 'Problèmes',
  hint: 'Indice',
  adjust: 'J’adoube',
  endTurn: 'J’ai fini',
  choices: {
    yes: 'Oui',
    no: 'Non',
    white: 'Les Blancs',
    black: 'Les Noirs',
    draw: 'Personne',
    huff: 'Souffler son pion',
    replay: 'Le faire rejouer',
  },
  cheers: ['Bravo !', 'Très bien !', 'Super !', 'C’est ça !', 'Parfait !'],
  goOn: 'Oui, continue !',
  notSo: 'Raté !',
  finished: 'Leçon terminée !',
  hints: {
    /** @type {About} */
    piece: (square) => `Regarde la pièce ${square}.`,
    /** @type {(from: number, to: number) => string} */
    move: (from, to) => `Joue de ${from} à ${to}.`,
    /** @type {About} */
    square: (square) => `Touche la case ${square}.`,
  },
  /** @type {AboutSquares} */
  stars: (squares) => `${plural(squares.length, 'Étoile', 'Étoiles')} en ${list(squares)}.`,
  /** @type {AboutSquares} */
  arrow: (squares) => `La flèche : ${squares.join(', puis ')}.`,
  starMissed: 'Par là, tu rates une étoile : un pion ne peut pas reculer. Essaie un autre chemin.',
  occupied: 'Il y a déjà un pion ici. Cherche une case vide.',
  /** @type {About} */
  placed: (square) => `Pion posé en ${square}.`,
  faults: {
    'touched-other-piece': 'Tu as touché une pièce, puis joué une autre.',
    'irregular-move': 'Ce pion ne peut pas aller là. Saute les pions noirs un par un.',
    'capture-missed': 'La prise est obligatoire : saute les deux pions noirs.',
    'capture-short': 'La rafle n’est pas finie : il reste un pion à sauter.',
    'removed-own': 'Oups, c’était ton pion ! N’enlève que les pions sautés.',
    'removed-unjumped': 'Ce pion-là n’a pas été sauté : il reste sur le damier.',
    'left-on-board': 'Tu as oublié un pion ! Touche chaque pion sauté pour l’enlever.',
    'removed-out-of-order': 'Enlève les pions dans l’ordre où tu les as sautés.',
  },
};
