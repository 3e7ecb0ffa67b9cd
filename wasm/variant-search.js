// The search for every variant, which only the npm package has. The international game keeps its
// own faster module; the others share one, and each has a file of weights.
/** @import { SearchOptions, SearchReply, SearchRequest } from './types.js' */
import weightFiles from 'packed-weights';
import { unpack } from './assets/packed.js';
import { createWorker, snapshot, untilAborted } from './background.js';
import { untilItWorks } from './compile.js';
import { causedBy } from './error.js';
import { createQueue } from './queue.js';
import { IDLE_MS, search } from './search.js';
import { unpackWeights } from './weight-packing.js';

const askEngine = createWorker('engine', IDLE_MS, () =>
  import('packed:damier-variant-engine.wasm').then(unpack),
);
const inTurn = createQueue();

const weightsOf = new Map(
  Object.entries(weightFiles).map(([variant, read]) => [
    variant,
    untilItWorks(() =>
      read()
        .then(unpack)
        .then(unpackWeights)
        .catch((cause) => {
          throw causedBy('load-failed', `the weights of ${variant} could not be loaded`, cause);
        }),
    ),
  ]),
);

/**
 * @param {SearchRequest & { variant?: string }} request
 * @param {SearchOptions} options
 */
async function searchNow(request, options) {
  const variant = request.variant ?? 'international';
  if (variant === 'international') return search(request, options);
  // The core refuses a name that has no weights, and lists the names that it knows.
  const weights = await untilAborted(options.signal, async () => weightsOf.get(variant)?.());
  return askEngine(request, options, weights);
}

/**
 * Looks for the best move in a worker. Searches take turns in the order asked.
 * @param {SearchRequest} [request]
 * @param {SearchOptions} [options]
 * @returns {Promise<SearchReply>}
 */
export function searchAnyVariant(request = {}, options = {}) {
  return untilAborted(options.signal, () => {
    const asked = snapshot(request, 'search');
    return options.lane ? searchNow(asked, options) : inTurn(() => searchNow(asked, options));
  });
}
