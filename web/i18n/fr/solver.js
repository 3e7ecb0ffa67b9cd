/** @typedef {(move: { from: number, text: string }) => string} AboutMove */

export default {
  prompt: { white: 'Les Blancs jouent et gagnent', black: 'Les Noirs jouent et gagnent' },
  hint: 'Indice',
  reveal: 'Solution',
  restart: 'Recommencer',
  takenBack: 'Le coup est repris. À vous.',
  /** @type {Record<'right' | 'wrong' | 'piece' | 'move' | 'solved' | 'revealed', AboutMove>} */
  news: {
    right: () => 'Bien joué ! Continuez.',
    wrong: ({ text }) => `${text} n’est pas la solution. Cherchez encore.`,
    piece: ({ from }) => `Regardez la pièce ${from}.`,
    move: ({ text }) => `Jouez ${text}.`,
    solved: () => 'Bravo, c’est résolu !',
    revealed: () => 'Voici la solution.',
  },
};
