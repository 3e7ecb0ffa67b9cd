import { grammar } from '../grammar.js';

const { list, plural } = grammar('en');

export default {
  moves: 'Moves of the game',
  noMoves: 'No moves yet.',
  variation: 'Variation',
  setup: 'New position',
  start: 'Starting position',
  /** @type {(moves: string[]) => string} */
  others: (moves) => `${plural(moves.length, 'Other move', 'Other moves')}: ${list(moves)}.`,
  stepping: 'Step through the game',
  steps: {
    first: 'Start',
    previous: 'Previous move',
    play: 'Play the moves',
    pause: 'Pause',
    next: 'Next move',
    last: 'End',
  },
  verdicts: {
    1: 'Good move',
    2: 'Mistake',
    3: 'Very good move',
    4: 'Blunder',
    5: 'Interesting move',
    6: 'Inaccuracy',
    7: 'Forced move',
  },
};
