import { grammar } from '../grammar.js';

const { list, plural } = grammar('nl');

export default {
  moves: 'Zetten van de partij',
  noMoves: 'Nog geen zetten.',
  variation: 'Variant',
  setup: 'Nieuwe stand',
  start: 'Beginstand',
  /** @type {(moves: string[]) => string} */
  others: (moves) => `${plural(moves.length, 'Andere zet', 'Andere zetten')}: ${list(moves)}.`,
  stepping: 'De partij naspelen',
  steps: {
    first: 'Begin',
    previous: 'Vorige zet',
    play: 'Automatisch afspelen',
    pause: 'Pauze',
    next: 'Volgende zet',
    last: 'Einde',
  },
  verdicts: {
    1: 'Goede zet',
    2: 'Fout',
    3: 'Zeer goede zet',
    4: 'Blunder',
    5: 'Interessante zet',
    6: 'Onnauwkeurigheid',
    7: 'Gedwongen zet',
  },
};
