/** @type {typeof import('../fr/panel.js').default} */
export default {
  game: 'Game',
  puzzle: 'Puzzle',
  findTheMove: 'Find the best move.',
  thinking: 'The computer is thinking…',
  undo: 'Undo',
  hint: 'Hint',
  retry: 'Try again',
  newGame: 'New game',
};
