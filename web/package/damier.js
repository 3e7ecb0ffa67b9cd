// The entry of the npm package: the library, with what the page builds on it.
import { load as loadCore } from '../../wasm/damier.js';
import { readAll } from '../../wasm/pdn.js';
import { textOf } from '../../wasm/text.js';
import { review } from './review.js';

export * from '../../wasm/damier.js';
export { diagram } from './diagram.js';

/** @typedef {import('./diagram.js').DiagramOptions} DiagramOptions */
/** @typedef {import('./review.js').ReviewOptions} ReviewOptions */
/** @typedef {import('../../wasm/types.js').ReviewReply} ReviewReply */

/**
 * @typedef {object} Additions
 * @property {(file: string | ArrayBuffer | ArrayBufferView, options?: { encoding?: string, variant?: import('../../wasm/types.js').Variant }) => import('../../wasm/types.js').PdnGame[]} readPdn
 *   the games of a text or of a file's bytes, each with its `problems`; `variant` is that of the games that name none
 * @property {(game: import('./review.js').Reviewed, options?: ReviewOptions) => Promise<ReviewReply>} review
 *   the score of each position of a game's main line, its mistakes, and each side's accuracy
 * @typedef {Omit<import('../../wasm/damier.js').Damier, 'readPdn'> & import('../../wasm/damier.js').Games & Additions} Damier
 */

/**
 * Loads the rules. Every call gives the same library; the engine and the solver come when
 * first used.
 * @returns {Promise<Damier>}
 */
export async function load() {
  const damier = /** @type {Damier} */ (await loadCore());
  damier.review ??= (game, options) => review(damier, game, options);
  damier.readPdn = (file, { encoding, variant } = {}) =>
    readAll(damier.call, textOf(file, encoding), { variant });
  return damier;
}
