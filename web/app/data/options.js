/** @import { Side } from '../../../wasm/types.js' */
/** @import { Options, Played } from './kinds/game.js' */
import { opposite } from '../../board/geometry.js';

/** @type {Options} */
export const FIRST_GAME = {
  opponent: 'computer',
  level: 2,
  side: 'white',
  handicap: 0,
  minutes: 0,
  increment: 0,
  table: false,
};

/** The side that the computer plays, if any. @param {Options} options */
export const computerSide = ({ opponent, side }) =>
  opponent === 'computer' ? opposite(side) : undefined;

/** Men given as a handicap come off the front rows, which keeps the crowning row guarded. */
function handicapFen(/** @type {Options} */ { side, handicap }) {
  const giver = handicap > 0 ? opposite(side) : side;
  /** @param {Side} colour */
  const given = (colour) => (colour === giver ? Math.abs(handicap) : 0);
  return `W:W${31 + given('white')}-50:B1-${20 - given('black')}`;
}

/** @type {(options: Options) => Played} */
export const newGame = (options) => ({
  started: Date.now(),
  options,
  seed: Math.floor(Math.random() * 2 ** 31),
  game: { fen: options.fen ?? handicapFen(options), moves: [] },
});

/** Against the computer the colours change, unless the game was about one position. */
export function rematchOptions(/** @type {Options} */ options) {
  const swap = computerSide(options) && !options.fen;
  return { ...options, side: swap ? opposite(options.side) : options.side };
}
