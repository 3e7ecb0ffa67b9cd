// What the computer decides besides its moves. Scores are in hundredths of a man.

/** @import { GameInput, MoveInput, Side } from '../../../wasm/types.js' */
/** @import { Damier } from '../ui/screen.js' */
import { unwrap } from '../../../wasm/error.js';
import { other } from './options.js';

/** @typedef {{ damier: Damier, side: Side, signal: AbortSignal }} Computer */
/** @typedef {'agreed' | 'declared' | 'counted'} Offer */

const NODES = 200_000;
const WON = 10_000;
const FORCED_WIN = 9000;
const LEVEL_GAME = 30;
const LOSING = -100;
/** In a level game it would rather play, until this many plies have been. */
const PLIES_BEFORE_DRAW = 40;

/**
 * How the computer stands, whoever is to move.
 * @param {Computer} computer
 * @param {GameInput} game
 */
async function assess({ damier, side, signal }, game, nodes = NODES) {
  const { turn, outcome } = unwrap(damier.call({ op: 'state', ...game }));
  if (outcome) return outcome.winner === null ? 0 : outcome.winner === side ? WON : -WON;
  const { score } = await damier.search({ ...game, nodes }, { signal });
  return turn === side ? score : -score;
}

/**
 * @param {Computer} computer
 * @param {Offer} offer
 * @param {GameInput} game
 */
export async function accepts(computer, offer, game) {
  const score = await assess(computer, game);
  if (offer === 'declared') return score <= FORCED_WIN;
  const { captured, mayDeclareDraw } = unwrap(computer.damier.call({ op: 'state', ...game }));
  if (offer === 'counted') {
    return !(captured[computer.side] < captured[other(computer.side)] && score > 0);
  }
  if (mayDeclareDraw) return score <= FORCED_WIN;
  return score <= ((game.moves?.length ?? 0) < PLIES_BEFORE_DRAW ? LOSING : LEVEL_GAME);
}

/**
 * Whether the irregular move that ends `game` suits the computer better than its correction.
 * @param {Computer} computer
 * @param {{ fen?: string, moves: MoveInput[] }} game
 * @param {number} [touched] the piece that the player would have to play, if it can move
 */
export async function letsStand(computer, game, touched) {
  const before = { ...game, moves: game.moves.slice(0, -1) };
  const { legal } = unwrap(computer.damier.call({ op: 'state', ...before }));
  const bound = legal.filter(({ from }) => from === touched);
  const corrections = bound.length
    ? bound.map((move) => ({ ...before, moves: [...before.moves, move] }))
    : [before];
  const nodes = Math.ceil(NODES / corrections.length);
  const [standing = 0, ...corrected] = await Promise.all([
    assess(computer, game),
    ...corrections.map((correction) => assess(computer, correction, nodes)),
  ]);
  return standing > Math.min(...corrected);
}
