/** @import { SearchOptions, SearchReply, SearchRequest } from './types.js' */
import { compile, untilItWorks } from './compile.js';
import { causedBy, unwrap } from './error.js';
import { Thread } from './thread.js';

/** After this long without a search, the worker ends and its memory is given back. */
const IDLE_MS = 60_000;

const compileEngine = untilItWorks(() => compile('engine'));

/** @type {Thread | undefined} */
let thread;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;
/** @type {Promise<unknown>} settles when every search asked for so far is over */
let queue = Promise.resolve();

/**
 * @param {object} request
 * @param {SearchOptions} options
 */
async function run(request, { signal, onInfo }) {
  if (signal?.aborted) return undefined;
  clearTimeout(idleTimer);
  // A busy worker hears no message, so the only way to stop it is to end it.
  const stop = () => thread?.end();
  try {
    if (!thread || thread.ended) thread = await Thread.start(await compileEngine());
    if (signal?.aborted) return undefined;
    signal?.addEventListener('abort', stop);
    return unwrap(await thread.ask({ request }, onInfo));
  } finally {
    signal?.removeEventListener('abort', stop);
    idleTimer = setTimeout(stop, IDLE_MS);
    idleTimer.unref?.();
  }
}

/**
 * Looks for the best move in a worker. Searches take turns in the order asked.
 * @param {SearchRequest} [request]
 * @param {SearchOptions} [options]
 * @returns {Promise<SearchReply>}
 */
export function search(request = {}, options = {}) {
  const { signal } = options;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    const copy = snapshot(request);
    const giveWay = () => reject(signal?.reason);
    signal?.addEventListener('abort', giveWay);
    queue = queue
      .then(() => run(copy, options))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', giveWay));
  });
}

/**
 * The request as it is now: the caller may change its moves while it waits for its turn.
 * @param {SearchRequest} request
 */
function snapshot(request) {
  try {
    const copy = JSON.parse(JSON.stringify(request));
    if (copy?.constructor !== Object) throw new TypeError('it is not an object');
    return { ...copy, op: 'search' };
  } catch (cause) {
    throw causedBy('bad-request', 'the request cannot be sent', cause);
  }
}
