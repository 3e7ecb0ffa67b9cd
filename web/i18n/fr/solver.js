/** @typedef {(move: { from: number, text: string }) => string} AboutMove */

export default {
  prompt: { white: 'Les Blancs jouent et gagnent', black: 'Les Noirs jouent et gagnent' },
  hint: 'Indice',
  reveal: 'Solution',
  restart: 'Recommencer',
  takenBack: 'Le coup est repris.',
  /** @type {Record<'right' | 'wrong' | 'piece' | 'move' | 'solved' | 'revealed', AboutMove>} */
  news: {
    right: () => 'Bien joué ! Et ensuite ?',
    wrong: ({ text }) => `${text} n’est pas la solution. Il y a mieux !`,
    piece: ({ from }) => `C’est la pièce ${from} qui joue.`,
    move: ({ text }) => `Le bon coup : ${text}.`,
    solved: () => 'Bravo, c’est résolu !',
    revealed: () => 'Voici la solution.',
  },
};
