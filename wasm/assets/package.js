// The npm package cannot know where a bundler will move it, so it carries all that it needs.
import { importBuiltin } from '../runtime.js';
import { readBinary as readPacked, startBlobWorker, unpack, workerSource } from './packed.js';

/**
 * Older versions of Chromium remember for good that a module failed to load, so it is asked for
 * again under another address. Where the bundler put it, only the error's message tells.
 * @param {Error} error
 */
function readAfresh(error) {
  const url = error.message.match(/^Failed to fetch dynamically imported module: (http\S+)$/)?.[1];
  if (!url) throw error;
  const fresh = new URL(url);
  fresh.searchParams.set('retry', String(Date.now()));
  return import(/* @vite-ignore */ /* webpackIgnore: true */ fresh.href).then(unpack);
}

export const readBinary = {
  rules: () => readPacked.rules().catch(readAfresh),
  engine: () => readPacked.engine().catch(readAfresh),
};

async function startNodeWorker() {
  const threads = await importBuiltin('worker_threads');
  // The parent's flags, such as --input-type, are not meant for this script.
  return new threads.Worker(workerSource, { eval: true, execArgv: [] });
}

// For a content policy without `blob:`. Bundlers know this very form, and bring the file along.
const startFileWorker = () => new Worker(new URL('./worker.js', import.meta.url));

export const workerStarters =
  typeof Worker === 'undefined' ? [startNodeWorker] : [startBlobWorker, startFileWorker];
