/** @import { Damier, Game } from '../../wasm/damier.js' */
/** @import { GameInput, Move, PdnInput, Side } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';
import { evaluate } from '../model/review/evaluate.js';
import { findMistakes } from '../model/review/grading.js';
import { GameTree } from '../model/tree.js';

/** @typedef {Game | GameInput | PdnInput} Reviewed */

/**
 * @typedef {object} ReviewOptions
 * @property {AbortSignal} [signal] stops the review, which then rejects with the signal's reason
 * @property {(done: number) => void} [onProgress] called with the share that is done, and last with 1
 */

/**
 * @typedef {object} Mistake
 * @property {number} index which of the game's moves it is, from 0
 * @property {Side} side who made it
 * @property {Move} move
 * @property {'inaccuracy' | 'mistake' | 'blunder'} grade
 * @property {string[]} better the line to play instead
 * @property {string[]} refutation the move played, and the best answer to it
 */

/**
 * @typedef {object} ReviewReply
 * @property {number[]} scores for White, in hundredths of a man: of the first position, then after each move
 * @property {Mistake[]} mistakes
 */

/** @type {(damier: Damier, game: Reviewed, options?: ReviewOptions) => Promise<ReviewReply>} */
export async function review(damier, game, options = {}) {
  const { signal = new AbortController().signal, onProgress } = options;
  signal.throwIfAborted();
  if (typeof game !== 'object' || game === null || Array.isArray(game)) {
    const message = 'a review takes one game, as game(), toJSON() or readPdn() gives it';
    throw new DamierError({ code: 'bad-request', message });
  }
  const plain = 'toJSON' in game ? game.toJSON() : game;
  const { variant } = /** @type {GameInput} */ (plain);
  if (variant != null && variant !== 'international') {
    const message = `review serves the international game only, not ${variant}`;
    throw new DamierError({ code: 'bad-request', message });
  }
  const line = new GameTree(damier, plain).mainLine;
  /** @type {import('../model/review/evaluate.js').Evaluation[]} */
  const evaluations = [];
  /** @type {import('../model/thinker.js').Mind} */
  const mind = {
    signal,
    search: (request) => damier.search(request, { signal }),
    solve: (ending) => damier.solve(ending, { signal }),
  };
  await evaluate(line, evaluations, mind, (share) => share < 1 && onProgress?.(share));
  signal.throwIfAborted();
  onProgress?.(1);
  return {
    scores: evaluations.map(({ score }) => score),
    mistakes: findMistakes(line, evaluations).map(({ ply, grade, better, refutation }) => ({
      index: ply.index - 1,
      side: ply.side,
      move: /** @type {Move} */ (ply.move),
      grade,
      better: better.moves,
      refutation: refutation.moves,
    })),
  };
}
