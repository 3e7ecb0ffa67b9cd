// A game between two people far apart is a list of messages, written in turn. The list only ever
// grows, even when a move is taken back, so two copies are easy to compare.
/** @import { End, Side, Variant } from '../../wasm/types.js' */
import { firstSide, opposite, variantField } from '../board/geometry.js';

/** In a live game: the time of the side that was to write has run out. */
export const TIME = 'time';
/** So many messages, one of each side, come before the clocks start. */
export const UNTIMED = 2;

/** @param {string} [message] */
export const isMove = (message = '') => /\d/.test(message);

/** Who writes the message that comes after so many. @type {(count: number, variant?: Variant) => Side} */
export const writerAfter = (count, variant) =>
  count % 2 ? opposite(firstSide(variant)) : firstSide(variant);

/** The moves that some messages leave on the board, unchecked, and how the players ended the game. @type {(messages: readonly string[], variant?: Variant) => { variant?: Variant, moves: string[], end?: End }} */
export function gameAfter(messages, variant) {
  const game = { ...variantField(variant), moves: /** @type {string[]} */ ([]) };
  for (const [at, message] of messages.entries()) {
    const granted =
      message === 'yes' && /** @type {import('./exchange.js').Request} */ (messages[at - 1]);
    const reason = message === 'resign' ? 'resigned' : message === TIME && TIME;
    if (reason) return { ...game, end: { reason, by: writerAfter(at, variant) } };
    if (granted === 'takeBack') game.moves.splice(-2);
    else if (granted) return { ...game, end: { reason: granted } };
    else if (isMove(message)) game.moves.push(message);
  }
  return game;
}
