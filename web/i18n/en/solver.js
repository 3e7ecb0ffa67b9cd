/** @type {typeof import('../fr/solver.js').default} */
export default {
  prompt: { white: 'White to play and win', black: 'Black to play and win' },
  hint: 'Hint',
  reveal: 'Solution',
  restart: 'Start again',
  takenBack: 'The move is taken back. Your turn.',
  news: {
    right: () => 'Good move! Keep going.',
    wrong: ({ text }) => `${text} is not the solution. Look again.`,
    piece: ({ from }) => `Look at the piece on ${from}.`,
    move: ({ text }) => `Play ${text}.`,
    solved: () => 'Well done, you solved it!',
    revealed: () => 'Here is the solution.',
  },
};
