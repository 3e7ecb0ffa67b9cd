import { grammar } from '../grammar.js';

const { count } = grammar('en');

/** @type {typeof import('../fr/history.js').default} */
export default {
  total: (games) => count(games, 'game', 'games'),
  none: 'Your games will be kept here.',
  play: 'Play a game',
  exportAll: 'Export all',
  showMore: 'Show older games',
  against: (name) => `Against ${name}`,
  twoPlayers: 'Two players',
  as: { white: 'as White', black: 'as Black' },
  moves: (moves) => count(moves, 'move', 'moves'),
  standing: { won: 'Won', lost: 'Lost', drawn: 'Draw', open: 'In progress' },
  resume: 'Resume',
  view: 'Replay',
  review: 'Review',
  removeTitle: 'Delete this game?',
  removeBody: 'It cannot be brought back.',
  removed: 'Game deleted.',
  damaged: 'Damaged record',
  newer: 'Newer record',
  leftOut: (games) =>
    `The file leaves out ${count(games, 'unreadable record', 'unreadable records')}.`,
};
