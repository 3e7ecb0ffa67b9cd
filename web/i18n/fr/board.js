import { grammar } from '../grammar.js';

const { list, plural } = grammar('fr');

export default {
  board: 'Damier',
  sides: { white: 'Blancs', black: 'Noirs' },
  turn: { white: 'Trait aux Blancs', black: 'Trait aux Noirs' },
  pieces: { w: 'pion blanc', b: 'pion noir', W: 'dame blanche', B: 'dame noire' },
  empty: 'vide',
  notes: {
    due: 'doit prendre',
    jumped: 'pièce sautée',
    target: 'destination',
    marked: 'case marquée',
  },
  /** @type {(side: string, men: number[], kings: number[]) => string} */
  army: (side, men, kings) => {
    const groups = [
      men.length > 0 && `${plural(men.length, 'pion', 'pions')} en ${list(men)}`,
      kings.length > 0 && `${plural(kings.length, 'dame', 'dames')} en ${list(kings)}`,
    ];
    return `${side} : ${groups.filter(Boolean).join(' ; ') || 'aucune pièce'}.`;
  },
  /** @type {(side: string, from: number, to: number) => string} */
  move: (side, from, to) => `${side} : ${from} à ${to}`,
  /** @type {(squares: readonly number[]) => string} */
  takes: (squares) => `prend ${list(squares)}`,
  crowned: 'passe à dame',
};
