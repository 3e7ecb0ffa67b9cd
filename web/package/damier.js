// The entry of the npm package: the library, with what the page builds on it.
import { load as loadCore } from '../../wasm/damier.js';
import { searchAnyVariant } from '../../wasm/variant-search.js';
import { review } from './review.js';

export * from '../../wasm/damier.js';
export { diagram } from './diagram.js';

/** @typedef {import('./diagram.js').DiagramOptions} DiagramOptions */
/** @typedef {import('./review.js').ReviewOptions} ReviewOptions */
/** @typedef {import('./review.js').ReviewReply} ReviewReply */

/**
 * @typedef {object} Reviewing
 * @property {(game: import('./review.js').Reviewed, options?: ReviewOptions) => Promise<ReviewReply>} review
 *   the score of each position of a game's main line, and its mistakes
 * @typedef {import('../../wasm/damier.js').Damier & Reviewing} Damier
 */

/**
 * Loads the rules. Every call gives the same library; the engine and the solver come when
 * first used.
 * @returns {Promise<Damier>}
 */
export async function load() {
  /** @type {import('../../wasm/damier.js').Damier & Partial<Reviewing>} */
  const damier = await loadCore();
  damier.search = searchAnyVariant;
  damier.review ??= (game, options) => review(damier, game, options);
  return /** @type {Damier} */ (damier);
}
