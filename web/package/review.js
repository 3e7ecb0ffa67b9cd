/** @import { Damier, Game } from '../../wasm/damier.js' */
/** @import { GameInput, PdnInput, ReviewReply } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { evaluate } from '../model/review/evaluate.js';
import { GameTree } from '../model/tree.js';

/** @typedef {Game | GameInput | PdnInput} Reviewed */
/** @typedef {import('../../wasm/types.js').SolveOptions} ReviewOptions */

/** @type {(damier: Damier, game: Reviewed, options?: ReviewOptions) => Promise<ReviewReply>} */
export async function review(damier, game, options = {}) {
  const { signal = new AbortController().signal, onProgress } = options;
  signal.throwIfAborted();
  if (typeof game !== 'object' || game === null || Array.isArray(game)) {
    const message = 'a review takes one game, as game(), toJSON() or readPdn() gives it';
    throw new DamierError({ code: 'bad-request', message });
  }
  const line = new GameTree(damier, 'toJSON' in game ? game.toJSON() : game).mainLine;
  /** @type {import('../model/thinker.js').Mind} */
  const mind = {
    signal,
    search: (request, _, lane) => damier.search(request, { signal, lane }),
    solve: (ending) => damier.solve(ending, { signal }),
  };
  const { findings } = await evaluate(line, [], mind, (share) => onProgress?.(share));
  onProgress?.(1);
  return findings;
}
