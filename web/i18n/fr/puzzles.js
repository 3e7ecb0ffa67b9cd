import { grammar } from '../grammar.js';

const { count } = grammar('fr');

/** @typedef {(value: number) => string} About */

export default {
  /** @type {About} */
  title: (total) => `${total} combinaisons à trouver`,
  pitch: 'Les Blancs sacrifient, les Noirs doivent prendre… et tout tombe.',
  computed:
    'Ces positions sont tirées des parties de notre moteur. Les niveaux sont calculés, surtout d’après la longueur de la solution, les sacrifices, le nombre de pièces et les fausses pistes.',
  grades: [
    { name: 'Premiers pas', about: 'Deux coups, quelques pions.' },
    { name: 'Facile', about: 'Deux coups, sur un damier plus rempli.' },
    { name: 'Moyen', about: 'Trois coups, le plus souvent.' },
    { name: 'Difficile', about: 'Quatre coups à prévoir.' },
    { name: 'Niveau club', about: 'Quatre coups ou plus, bien cachés.' },
  ],
  /** @type {(solved: number, total: number) => string} */
  solvedCount: (solved, total) => `${count(solved, 'résolu', 'résolus')} sur ${total}`,
  solve: 'Résoudre',
  sheets: 'Fiches',
  /** @type {About} */
  sheet: (number) => `Fiche ${number}`,
  /** @type {About} */
  number: (number) => `Nº\u00a0${number}`,
  allGrades: 'Tous les niveaux',
  print: 'Imprimer',
  answers: 'Solutions',
  answersApart: 'Les solutions s’impriment sur une page à part.',
  tip: 'Il faut donner pour prendre plus.',
  /** @type {(given: number, taken: number) => string} */
  solved: (given, taken) =>
    `Bravo, c’est résolu ! ${count(given, 'pièce donnée', 'pièces données')}, ${count(taken, 'prise', 'prises')}.`,
  results: {
    solved: 'Résolu du premier coup',
    helped: 'Résolu',
    seen: 'Solution consultée',
  },
  next: 'Suivant',
  skip: 'Passer',
  again: 'Refaire',
  analyse: 'Analyser',
  unknown: 'Ce problème ne fait pas partie de la collection.',
};
