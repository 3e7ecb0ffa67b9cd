export default {
  palette: 'Pièce à poser',
  pieces: { w: 'Pion blanc', W: 'Dame blanche', b: 'Pion noir', B: 'Dame noire' },
  eraser: 'Gomme',
  /** @type {(piece: string, square: number) => string} */
  placed: (piece, square) => `${piece} en ${square}.`,
  /** @type {(square: number) => string} */
  emptied: (square) => `Case ${square} vide.`,
  turn: 'Qui joue ?',
  turns: { white: 'Trait aux Blancs', black: 'Trait aux Noirs' },
  kingLetter: 'D',
  examples: { white: '31-35 38 D46', black: '16-20 13 D5' },
  help: 'Choisissez une pièce, puis des cases. Ou tapez leurs numéros, avec D devant une dame.',
  empty: 'Le damier est vide. Posez des pièces, ou tapez leurs cases : 31-35 38 D46.',
  absent: {
    white: 'Les Blancs n’ont aucune pièce : il en faut au moins une.',
    black: 'Les Noirs n’ont aucune pièce : il en faut au moins une.',
  },
  blocked: {
    white: 'Les Blancs ont le trait, mais aucun coup à jouer : la partie serait déjà finie.',
    black: 'Les Noirs ont le trait, mais aucun coup à jouer : la partie serait déjà finie.',
  },
  /** @type {(text: string) => string} */
  notASquare: (text) => `« ${text} » n’est pas une case. Écrivez par exemple 31-35 38 D46.`,
  tools: { clear: 'Vider', start: 'Départ', undo: 'Annuler', flip: 'Retourner', share: 'Partager' },
  play: 'Jouer',
  analysis: 'Analyser',
};
