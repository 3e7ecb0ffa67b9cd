// The npm package cannot know where a bundler will move it, so it carries all that it needs.
import { importBuiltin } from '../runtime.js';
import { startBlobWorker, workerSource } from './packed.js';

export { readBinary, readWeights } from './packed.js';

async function startNodeWorker() {
  const threads = await importBuiltin('worker_threads');
  // The parent's flags, such as --input-type, are not meant for this script.
  return new threads.Worker(workerSource, { eval: true, execArgv: [] });
}

// For a content policy without `blob:`. Bundlers know this very form, and bring the file along.
const startFileWorker = () => new Worker(new URL('./worker.js', import.meta.url));

export const workerStarters =
  typeof Worker === 'undefined' ? [startNodeWorker] : [startBlobWorker, startFileWorker];
