/** @import { Damier, Game } from '../../wasm/damier.js' */
/** @import { GameInput, PdnInput, ReviewReply } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { Ply } from '../../wasm/ply.js';
import { evaluate } from '../model/review/evaluate.js';

/** @typedef {Game | GameInput | PdnInput} Reviewed */

/**
 * @typedef {object} ReviewOptions
 * @property {AbortSignal} [signal] stops the review, which then rejects with the signal's reason
 * @property {(done: number) => void} [onProgress] called with the share that is done, and last with 1
 */

/** @type {(damier: Damier, game: Reviewed, options?: ReviewOptions) => Promise<ReviewReply>} */
export async function review(damier, game, options = {}) {
  const { signal = new AbortController().signal, onProgress } = options;
  signal.throwIfAborted();
  if (typeof game !== 'object' || game === null || Array.isArray(game)) {
    const message = 'a review takes one game, as game(), toJSON() or readPdn() gives it';
    throw new DamierError({ code: 'bad-request', message });
  }
  const {
    variant,
    fen,
    moves = [],
    end,
  } = /** @type {GameInput} */ ('toJSON' in game ? game.toJSON() : game);
  const first = Ply.first(damier.call, fen, 1, variant);
  const line = [first, ...first.follow(moves)];
  if (end) line[line.length - 1].endedBy(end);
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
