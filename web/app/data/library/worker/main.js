// The library's worker. It is sent the compiled module, then one request at a time.
import { openArchive } from '../../../../../wasm/archive.js';
import { LibraryError } from '../types.js';
import { inMemory, openDisk } from './disk.js';
import { Library } from './library.js';
import { JOBS, QUESTIONS } from './services.js';

/** @type {Library} */
let library;
/** @type {Map<number, AsyncGenerator>} */
const jobs = new Map();

/** @param {any} request */
async function answer({ module, owner, forbidden, question, job, name, values, stop }) {
  if (module) {
    const archive = await openArchive(module);
    /** @type {Library['of']} */
    const open = async (id) =>
      new Library(forbidden ? inMemory('forbidden') : await openDisk(id), archive, of);
    /** @type {Library['of']} */
    const of = async (id) => (id === owner ? library : open(id));
    library = await open(owner);
    return library.disk.fault;
  }
  if (question)
    return library.steady(() => /** @type {any} */ (QUESTIONS)[question](library, ...values));
  if (stop) return jobs.delete(job);
  if (name) jobs.set(job, /** @type {any} */ (JOBS)[name](library, ...values));
  return jobs.get(job)?.next();
}

/** @param {any} error */
function codeOf(error) {
  if (error instanceof LibraryError) return error.code;
  if (error?.name === 'QuotaExceededError') return 'full';
  console.warn(error);
  return error?.code === 'out-of-memory' ? 'tooLarge' : 'failed';
}

onmessage = async ({ data }) => {
  try {
    const value = await answer(data);
    postMessage({ reply: { value, revision: library.revision } });
  } catch (error) {
    postMessage({ reply: { failure: codeOf(error) } });
  }
};
