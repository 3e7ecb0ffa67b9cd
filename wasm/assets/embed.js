// The element's script may come from any origin, into a page with any content policy.
import { startBlobWorker } from './packed.js';

export { readBinary, readWeights } from './packed.js';

const workerUrl = new URL('./worker.js', import.meta.url);
const sameOrigin = workerUrl.protocol !== 'file:' && workerUrl.origin === location.origin;

export const workerStarters = [
  ...(sameOrigin ? [() => new Worker(workerUrl)] : []),
  startBlobWorker,
];
