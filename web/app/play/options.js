/** @import { Side } from '../../../wasm/types.js' */
/** @import { Options, SavedGame } from '../storage/games.js' */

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

/** @type {(side: Side) => Side} */
export const other = (side) => (side === 'white' ? 'black' : 'white');

/** @type {(options: Options, side: Side) => boolean} */
export const isComputer = (options, side) =>
  options.opponent === 'computer' && side !== options.side;

/** @param {Options} options */
export function playersOf(options) {
  /** @param {Side} side */
  const player = (side) =>
    isComputer(options, side) ? { level: options.level } : /** @type {const} */ ('human');
  return { white: player('white'), black: player('black') };
}

/** Men given as a handicap come off the front rows, which keeps the crowning row guarded. */
function handicapFen(/** @type {Options} */ { side, handicap }) {
  const giver = handicap > 0 ? other(side) : side;
  /** @param {Side} colour */
  const given = (colour) => (colour === giver ? Math.abs(handicap) : 0);
  return `W:W${31 + given('white')}-50:B1-${20 - given('black')}`;
}

/** @type {(options: Options) => SavedGame} */
export const newGame = (options) => ({
  started: Date.now(),
  options,
  seed: Math.floor(Math.random() * 2 ** 31),
  game: { fen: options.fen ?? handicapFen(options), moves: [] },
});

/** Against the computer the colours change, unless the game was about one position. */
export function rematchOptions(/** @type {Options} */ options) {
  const swap = options.opponent === 'computer' && !options.fen;
  return { ...options, side: swap ? other(options.side) : options.side };
}
