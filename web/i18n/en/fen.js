/** @type {typeof import('../fr/fen.js').default} */
export default {
  'no-turn': 'A FEN position begins with the side to move: W for White, B for Black.',
  'side-missing': 'One side’s list of pieces is missing.',
  'side-twice': 'One side’s list of pieces is given twice.',
  'unexpected-text': 'This text is not a FEN position, such as W:W31,32,K46:B18,19.',
  'square-out-of-range': (square) => `There is no square ${square}: they run from 1 to 50.`,
  'square-twice': (square) => `Square ${square} is given twice.`,
  'reversed-range': 'A run of squares goes from the lowest to the highest, as in 31-35.',
  'man-on-crowning-row': (square) =>
    `A man cannot stay on ${square}: on the far row it becomes a king.`,
  'too-many-pieces': 'A side cannot have more than 20 pieces.',
};
