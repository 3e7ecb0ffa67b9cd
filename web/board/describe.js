import en from '../i18n/en/board.js';
import fr from '../i18n/fr/board.js';
import nl from '../i18n/nl/board.js';
import { pieceOf, squaresOf } from './fen.js';

/** @typedef {import('../i18n/language.js').Language} Language */
/** @typedef {import('./geometry.js').Side} Side */

export const BOARD_WORDS = { fr, en, nl };

/** @type {(position: import('./fen.js').Position, language: Language) => string} */
export function describePosition(position, language) {
  const words = BOARD_WORDS[language];
  /** @param {Side} side */
  const army = (side) =>
    words.army(
      words.sides[side],
      squaresOf(position, pieceOf(side, false)),
      squaresOf(position, pieceOf(side, true)),
    );
  return `${words.turn[position.turn]}. ${army('white')} ${army('black')}`;
}

/**
 * @param {import('./overlay.js').Route & { promotes?: boolean }} move
 * @param {Side} side who played it
 * @param {Language} language
 */
export function describeMove({ path, captures = [], promotes }, side, language) {
  const words = BOARD_WORDS[language];
  const parts = [words.move(words.sides[side], path[0] ?? 0, path.at(-1) ?? 0)];
  if (captures.length > 0) parts.push(words.takes(captures));
  if (promotes) parts.push(words.crowned);
  return `${parts.join(', ')}.`;
}
