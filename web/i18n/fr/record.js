import { grammar } from '../grammar.js';

const { list, plural } = grammar('fr');

export default {
  moves: 'Coups de la partie',
  noMoves: 'Aucun coup pour l’instant.',
  variation: 'Variante',
  setup: 'Nouvelle position',
  start: 'Position de départ',
  /** @type {(moves: string[]) => string} */
  others: (moves) => `${plural(moves.length, 'Autre coup', 'Autres coups')} : ${list(moves)}.`,
  stepping: 'Parcourir la partie',
  steps: {
    first: 'Début',
    previous: 'Coup précédent',
    play: 'Faire défiler les coups',
    pause: 'Pause',
    next: 'Coup suivant',
    last: 'Fin',
  },
  verdicts: {
    1: 'Bon coup',
    2: 'Erreur',
    3: 'Très bon coup',
    4: 'Gaffe',
    5: 'Coup intéressant',
    6: 'Imprécision',
    7: 'Coup forcé',
  },
};
