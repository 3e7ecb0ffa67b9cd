/** @type {typeof import('../fr/editor.js').default} */
export default {
  palette: 'Piece to place',
  pieces: { w: 'White man', W: 'White king', b: 'Black man', B: 'Black king' },
  eraser: 'Eraser',
  placed: (piece, square) => `${piece} on ${square}.`,
  emptied: (square) => `Square ${square} is empty.`,
  turn: 'Whose turn?',
  turns: { white: 'White to move', black: 'Black to move' },
  kingLetter: 'K',
  examples: { white: '31-35 38 K46', black: '16-20 13 K5' },
  help: 'Choose a piece, then its squares. Or type their numbers, with K before a king.',
  empty: 'The board is empty. Place some pieces, or type their squares: 31-35 38 K46.',
  absent: {
    white: 'White has no piece, and needs at least one.',
    black: 'Black has no piece, and needs at least one.',
  },
  blocked: {
    white: 'White is to move but has no move: the game would be over already.',
    black: 'Black is to move but has no move: the game would be over already.',
  },
  notASquare: (text) => `“${text}” is not a square. Write, for example, 31-35 38 K46.`,
  tools: { clear: 'Clear', start: 'Start', undo: 'Undo', flip: 'Flip', share: 'Share' },
  play: 'Play',
  analysis: 'Analyse',
};
