import { grammar } from '../grammar.js';

const { list, plural } = grammar('nl');

/** @type {typeof import('../fr/board.js').default} */
export default {
  board: 'Dambord',
  sides: { white: 'Wit', black: 'Zwart' },
  turn: { white: 'Wit aan zet', black: 'Zwart aan zet' },
  pieces: { w: 'witte schijf', b: 'zwarte schijf', W: 'witte dam', B: 'zwarte dam' },
  empty: 'leeg',
  notes: { due: 'moet slaan', jumped: 'geslagen', target: 'bestemming', marked: 'gemarkeerd' },
  army: (side, men, kings) => {
    const groups = [
      men.length > 0 && `${plural(men.length, 'schijf', 'schijven')} op ${list(men)}`,
      kings.length > 0 && `${plural(kings.length, 'dam', 'dammen')} op ${list(kings)}`,
    ];
    return `${side}: ${groups.filter(Boolean).join('; ') || 'geen stukken'}.`;
  },
  move: (side, from, to) => `${side}: ${from} naar ${to}`,
  takes: (squares) => `slaat ${list(squares)}`,
  crowned: 'haalt dam',
};
