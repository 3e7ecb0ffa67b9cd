import { grammar } from '../grammar.js';

const { count, number } = grammar('en');

export default {
  title: 'Open games',
  choose: 'Choose a file',
  drop: 'or drop a PDN file here',
  private: 'Nothing is sent: everything is read on this device.',
  paste: 'Or paste a game or a position (FEN)',
  read: 'Open',
  pasted: 'Pasted text',
  /** @type {(files: number) => string} */
  files: (files) => `${number(files)} files`,
  nothing: 'There is nothing to read: paste a game or choose a file.',
  /** @type {Record<'empty' | 'unreadable' | 'tooLarge', (name: string) => string>} */
  failures: {
    empty: (name) => `“${name}” is empty.`,
    unreadable: (name) => `“${name}” could not be opened.`,
    tooLarge: (name) => `“${name}” is too large to be read in full.`,
  },
  reading: 'Reading',
  writing: 'Preparing the file',
  stop: 'Stop',
  stopped: 'Reading was stopped before the end.',
  /** @type {(games: number) => string} */
  total: (games) => count(games, 'game', 'games'),
  /** @type {(games: number) => string} */
  found: (games) => count(games, 'game found', 'games found'),
  search: 'Search for a player, an event, a date',
  searchHint: 'Player, event, date…',
  /** @type {(games: number) => string} */
  toCheck: (games) => `${number(games)} to check`,
  showMore: 'Show more',
  other: 'Open something else',
  /** @type {(index: number) => string} */
  game: (index) => `Game ${index}`,
  position: 'Position',
  /** @type {(moves: number) => string} */
  moves: (moves) => count(moves, 'move', 'moves'),
  severities: {
    error: 'Error',
    warning: 'Note',
  },
  /** @type {(notes: number) => string} */
  remarks: (notes) => `${count(notes, 'note', 'notes')} on the text`,
  problems: 'Problems in the text',
  kept: 'The moves before it are kept.',
  correct: 'Correct the text',
  list: 'List',
  previous: 'Previous game',
  next: 'Next game',
  /** @type {(index: number, games: number) => string} */
  rank: (index, games) => `${number(index)} of ${number(games)}`,
  review: 'Review',
  analyse: 'Analyse',
  flip: 'Flip',
  details: 'Details',
  share: 'Share',
  changed: 'Some characters or tags that PDN cannot hold were changed.',
  /** @type {(games: number) => string} */
  incomplete: (games) =>
    `This PDN lacks what could not be read in ${count(games, 'game', 'games')}.`,
};
