import { grammar } from '../grammar.js';

const { list, plural } = grammar('fr');

/** @typedef {(square: number, targets: readonly number[]) => string} Progress */

export default {
  /** @type {Progress} */
  selected: (square, targets) =>
    `Pièce ${square} choisie. ${plural(targets.length, 'Destination', 'Destinations')} : ${list(targets)}.`,
  /** @type {Progress} */
  hopped: (square, targets) => `En ${square}. La rafle continue vers ${targets.join(' ou ')}.`,
  cancelled: 'Pièce reposée.',
  whichCapture: 'Quelle prise ?',
  /** @type {(squares: readonly number[]) => string} */
  take: (squares) => `Prendre ${list(squares)}`,
  howToChoose: 'Tapez son numéro, ou continuez case par case.',
  noLastMove: 'Aucun coup à relire.',
  keysHint: 'Touche H pour l’aide.',
  keys: 'Les flèches parcourent les cases ; A, E, W et C, ou 7, 9, 1 et 3, suivent les diagonales. Entrée choisit une pièce, puis sa destination ; Échap la repose. N mène à la pièce jouable ou à la destination suivante. L lit le dernier coup, P la position.',
  tableKeys:
    'Les flèches parcourent les cases ; A, E, W et C, ou 7, 9, 1 et 3, suivent les diagonales. Entrée touche une pièce, la pose, la lâche, puis enlève les pièces prises. F termine le coup, J dit « j’adoube ». L lit le dernier coup, P la position.',
  adjusting: 'J’adoube : touchez la pièce à recentrer.',
  /** @type {Record<'touch' | 'place' | 'release' | 'lift' | 'restore' | 'adjust', (square: number) => string>} */
  hand: {
    touch: (square) => `Pièce ${square} en main.`,
    place: (square) => `Posée en ${square}, pas encore lâchée.`,
    release: (square) => `Lâchée en ${square}.`,
    lift: (square) => `Pièce ${square} enlevée.`,
    restore: (square) => `Pièce ${square} remise.`,
    adjust: (square) => `Pièce ${square} recentrée.`,
  },
};
