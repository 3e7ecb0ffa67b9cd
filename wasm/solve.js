/** @import { GameInput, SolveOptions, SolveReply } from './types.js' */
import { createWorker, snapshot, untilAborted } from './background.js';
import { untilItWorks } from './compile.js';
import { DamierError } from './error.js';
import { createQueue } from './queue.js';

/** Long, since the tables go with the worker, and may have taken a minute to work out. */
const IDLE_MS = 15 * 60_000;
const ALL_BUT_DONE = 0.99;

// The solver works for a moment at a time, so stopping it never means ending its worker.
const askSolver = createWorker('solver', IDLE_MS);
// It keeps the unfinished work of one game only.
const inTurn = createQueue();
let unfinished = 0;

/**
 * @param {object} request
 * @param {SolveOptions} options
 */
async function solveInSteps(request, { signal, onProgress }) {
  for (let done = 0; !signal?.aborted;) {
    const reply = await askSolver(request, { signal });
    if (signal?.aborted) break;
    done = reply.moves ? 1 : Math.min(Math.max(done, reply.done), ALL_BUT_DONE);
    onProgress?.(done);
    if (reply.moves) return reply;
  }
}

/**
 * The exact value of an ending and of each of its moves. Requests take turns in the order asked.
 * @param {GameInput} [game]
 * @param {SolveOptions} [options]
 * @returns {Promise<SolveReply>}
 */
export function solve(game = {}, options = {}) {
  return untilAborted(options.signal, () => {
    const request = snapshot(game, 'solve');
    // A refusal need not wait for the others.
    const accepted = unfinished++ > 0 && askSolver({ ...request, op: 'forecast' });
    const solved = inTurn(() => solveInSteps(request, options).finally(() => unfinished--));
    return Promise.all([solved, accepted]).then(([reply]) => reply);
  });
}

/**
 * What a number of pieces on the board allows. With `on-request`, `forecast` has the last word.
 * @param {number} pieces
 * @returns {'unasked' | 'on-request' | 'too-large'}
 */
export const reachOf = (pieces) =>
  pieces <= 4 ? 'unasked' : pieces === 5 ? 'on-request' : 'too-large';

const measurePace = untilItWorks(() => askSolver({ op: 'pace' }));

/**
 * The seconds that `solve` is likely to take on this device, given the tables that are kept: 0 if it
 * has the answer at hand, and null if the ending is too large. It does not wait for a running solve.
 * @param {GameInput} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<number | null>}
 */
export async function forecast(game, signal) {
  try {
    const { work } = await untilAborted(signal, () =>
      askSolver(snapshot(game, 'forecast'), { signal }),
    );
    return work && (work * (await measurePace()).ms) / 1000;
  } catch (error) {
    if (error instanceof DamierError && error.code === 'too-large') return null;
    throw error;
  }
}
