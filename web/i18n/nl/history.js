import { grammar } from '../grammar.js';

const { count } = grammar('nl');

/** @type {typeof import('../fr/history.js').default} */
export default {
  total: (games) => count(games, 'partij', 'partijen'),
  none: 'Hier worden je partijen bewaard.',
  play: 'Speel een partij',
  exportAll: 'Alles exporteren',
  showMore: 'Oudere partijen tonen',
  against: (name) => `Tegen ${name}`,
  twoPlayers: 'Twee spelers',
  as: { white: 'met wit', black: 'met zwart' },
  moves: (moves) => count(moves, 'zet', 'zetten'),
  standing: { won: 'Gewonnen', lost: 'Verloren', drawn: 'Remise', open: 'Bezig' },
  resume: 'Verder spelen',
  view: 'Naspelen',
  review: 'Nakijken',
  removeTitle: 'Deze partij verwijderen?',
  removeBody: 'Je kunt haar niet meer terughalen.',
  removed: 'Partij verwijderd.',
  damaged: 'Beschadigde gegevens',
  newer: 'Nieuwere gegevens',
  leftOut: (games) =>
    `In het bestand ontbreekt: ${count(games, 'onleesbare partij', 'onleesbare partijen')}.`,
};
