import { grammar } from '../grammar.js';

const { count } = grammar('fr');

export default {
  total: (/** @type {number} */ games) => count(games, 'partie', 'parties'),
  none: 'Vos parties viendront se ranger ici.',
  play: 'Jouer une partie',
  exportAll: 'Tout exporter',
  showMore: 'Voir les parties plus anciennes',
  against: (/** @type {string} */ name) => `Contre ${name}`,
  twoPlayers: 'Partie à deux',
  as: { white: 'avec les Blancs', black: 'avec les Noirs' },
  moves: (/** @type {number} */ moves) => count(moves, 'coup', 'coups'),
  standing: { won: 'Gagnée', lost: 'Perdue', drawn: 'Nulle', open: 'En cours' },
  resume: 'Reprendre',
  view: 'Revoir',
  review: 'Bilan',
  removeTitle: 'Supprimer cette partie ?',
  removeBody: 'Elle ne pourra pas être retrouvée.',
  removed: 'Partie supprimée.',
  damaged: 'Sauvegarde abîmée',
  newer: 'Sauvegarde plus récente',
  leftOut: (/** @type {number} */ games) =>
    `Le fichier laisse de côté ${count(games, 'sauvegarde illisible', 'sauvegardes illisibles')}.`,
};
