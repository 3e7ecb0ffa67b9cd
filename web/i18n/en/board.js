import { grammar } from '../grammar.js';

const { list, plural } = grammar('en');

/** @type {typeof import('../fr/board.js').default} */
export default {
  board: 'Draughts board',
  sides: { white: 'White', black: 'Black' },
  turn: { white: 'White to move', black: 'Black to move' },
  pieces: { w: 'white man', b: 'black man', W: 'white king', B: 'black king' },
  empty: 'empty',
  notes: { due: 'must capture', jumped: 'jumped', target: 'destination', marked: 'marked' },
  army: (side, men, kings) => {
    const groups = [
      men.length > 0 && `${plural(men.length, 'man', 'men')} on ${list(men)}`,
      kings.length > 0 && `${plural(kings.length, 'king', 'kings')} on ${list(kings)}`,
    ];
    return `${side}: ${groups.filter(Boolean).join('; ') || 'no pieces'}.`;
  },
  move: (side, from, to) => `${side}: ${from} to ${to}`,
  takes: (squares) => `takes ${list(squares)}`,
  crowned: 'is crowned',
};
