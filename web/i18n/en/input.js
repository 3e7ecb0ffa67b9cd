import { grammar } from '../grammar.js';

const { list, plural } = grammar('en');

/** @type {typeof import('../fr/input.js').default} */
export default {
  selected: (square, targets) =>
    `Piece ${square} selected. ${plural(targets.length, 'Destination', 'Destinations')}: ${list(targets)}.`,
  hopped: (square, targets) => `On ${square}. The capture goes on towards ${targets.join(' or ')}.`,
  cancelled: 'Piece put back.',
  whichCapture: 'Which capture?',
  take: (squares) => `Take ${list(squares)}`,
  howToChoose: 'Type its number, or go on square by square.',
  noLastMove: 'There is no move to read.',
  keysHint: 'Press H for help.',
  keys: 'Arrow keys walk the squares; Q, E, Z and C, or 7, 9, 1 and 3, follow the diagonals. Enter picks a piece, then its destination; Escape puts it back. N goes to the next playable piece or destination. L reads the last move, P the position.',
  tableKeys:
    'Arrow keys walk the squares; Q, E, Z and C, or 7, 9, 1 and 3, follow the diagonals. Enter touches a piece, places it, lets it go, then lifts the captured pieces. F ends the turn, J says “j’adoube”. L reads the last move, P the position.',
  adjusting: 'J’adoube: touch the piece to adjust.',
  hand: {
    touch: (square) => `Piece ${square} in hand.`,
    place: (square) => `Placed on ${square}, not yet let go.`,
    release: (square) => `Let go on ${square}.`,
    lift: (square) => `Piece ${square} lifted.`,
    restore: (square) => `Piece ${square} put back.`,
    adjust: (square) => `Piece ${square} adjusted.`,
  },
};
