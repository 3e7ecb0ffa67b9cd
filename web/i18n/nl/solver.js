/** @type {typeof import('../fr/solver.js').default} */
export default {
  prompt: { white: 'Wit speelt en wint', black: 'Zwart speelt en wint' },
  hint: 'Hint',
  reveal: 'Oplossing',
  restart: 'Opnieuw',
  takenBack: 'De zet is teruggenomen. Jij bent aan zet.',
  news: {
    right: () => 'Goede zet! Ga verder.',
    wrong: ({ text }) => `${text} is niet de oplossing. Zoek nog even.`,
    piece: ({ from }) => `Kijk naar het stuk op ${from}.`,
    move: ({ text }) => `Speel ${text}.`,
    solved: () => 'Goed zo, opgelost!',
    revealed: () => 'Dit is de oplossing.',
  },
};
