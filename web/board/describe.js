/** @import { Words } from '../i18n/words.js' */
/** @import { Side, Variant } from './geometry.js' */
import { pieceOf, squaresOf } from './fen.js';
import { SIDES, USUAL } from './geometry.js';
import { describeMarks } from './marks.js';
import { wordsOf } from './words.js';

/** @type {(position: import('./fen.js').Position, t: Words, marks?: readonly string[]) => string} */
export function describePosition(position, t, marks = []) {
  t = wordsOf(t, position.variant);
  const armies = SIDES.map((side) => {
    const [menOn, kingsOn] = [false, true].map((king) => squaresOf(position, pieceOf(side, king)));
    return t('board.army', { side, menOn, kingsOn, men: menOn.length, kings: kingsOn.length });
  });
  return [`${t(`board.turn.${position.turn}`)}.`, ...armies, ...describeMarks(marks, t)].join(' ');
}

/** @type {(move: import('./overlay.js').Route & { promotes?: boolean }, side: Side, t: Words) => string} */
export function describeMove({ path, captures = [], promotes }, side, t) {
  const [from, to] = [path[0], path.at(-1)];
  return t('board.move', { side, from, to, captures, count: captures.length, promotes });
}

/**
 * What a press did, for a player who cannot see the board. Moves and refusals are told by the game.
 * @type {(event: import('./board.js').BoardEvent, sketch: import('./view.js').Sketch, t: Words) => string}
 */
export function describeEntry(event, { path = [], targets = [], routes = [] }, t) {
  const reach = { square: path.at(-1), targets, count: targets.length };
  if (event.type === 'select') return t('game.input.selected', reach);
  if (event.type === 'hop') return t('game.input.hopped', reach);
  if (event.type === 'cancel') return t('game.input.cancelled');
  if (event.type === 'choice') {
    const options = routes.map(
      ({ captures: squares }, at) => `${at + 1}. ${t('game.input.take', { squares })}.`,
    );
    return [t('game.input.whichCapture'), ...options, t('game.input.howToChoose')].join(' ');
  }
  return 'square' in event ? t(`game.input.hand.${event.type}`, event) : '';
}

/** @type {(error: { reason?: string, square?: number }, t: Words, variant?: Variant) => string} the core's `bad-fen`, or fen.js's */
export const describeBadFen = ({ reason = 'unexpected-text', square }, t, variant = USUAL) =>
  // A FEN is written with numbers, whatever the moves are.
  wordsOf(t, variant)(`board.fen.${reason}`, { square: `${square}` });
