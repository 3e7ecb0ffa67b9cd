/** @import { SearchOptions, SearchReply, SearchRequest } from './types.js' */
import { createWorker, snapshot, untilAborted } from './background.js';

export const IDLE_MS = 60_000;

const askEngine = createWorker('engine', IDLE_MS);

/**
 * Looks for the best move in a worker. Searches take turns in the order asked.
 * @param {SearchRequest} [request]
 * @param {SearchOptions} [options]
 * @returns {Promise<SearchReply>}
 */
export function search(request = {}, options = {}) {
  return untilAborted(options.signal, () => askEngine(snapshot(request, 'search'), options));
}
