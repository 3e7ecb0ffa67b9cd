import { readFileSync } from 'node:fs';
import { ROUTES } from '../../../web/app/shell/routes.js';

const puzzles = new URL('../../../web/app/screens/puzzles/puzzles.pdn', import.meta.url);
const [, firstPuzzle] = /\[FEN "(.*?)"/.exec(readFileSync(puzzles, 'utf8'));

/** An address for each screen. `#friend` alone would lead on to a game. */
export const SCREENS = Object.keys(ROUTES).map((name) =>
  name === 'friend' ? 'friend?open' : name,
);

/** What a screen shows only at a deeper address. */
const DEEPER = [
  'analysis?fen=W:W27,28,K46:B12,19,K5',
  `puzzles?fen=${firstPuzzle}`,
  'lessons?id=mazette',
  'puzzles?grade=1&sheet=1',
];

/** Every address that axe and the random clicker visit. */
export const ADDRESSES = [...SCREENS, ...DEEPER];
