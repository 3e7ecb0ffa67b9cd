// A file that stands alone has nothing beside it to start a worker from.
import { startBlobWorker } from './packed.js';

export { readBinary } from './packed.js';

export const workerStarters = [startBlobWorker];
