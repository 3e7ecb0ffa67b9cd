// The page's side of the library's worker, which starts with the first question.
/** @import { JOBS, QUESTIONS } from './worker/services.js' */
import { startLibraryWorker } from '../../../../wasm/assets/index.js';
import { compile, untilItWorks } from '../../../../wasm/compile.js';
import { Thread } from '../../../../wasm/thread.js';
import { playerId } from '../players.js';
import { LibraryError } from './types.js';

/**
 * @template Service
 * @typedef {Service extends (library: any, ...values: infer Values) => any ? Values : never} ValuesOf
 */
/**
 * @template {keyof typeof JOBS} Name
 * @typedef {ReturnType<typeof JOBS[Name]> extends AsyncGenerator<infer Step> ? Step : never} StepOf
 */

const compileArchive = untilItWorks(() => compile('archive'));
const changes = new EventTarget();
const otherTabs = new BroadcastChannel('damier.library');
otherTabs.onmessage = () => changes.dispatchEvent(new Event('change'));

/** @type {Thread | undefined} */
let thread;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {number | undefined} */
let knownRevision;
let jobs = 0;

/** Why the library will not outlive the page, once it has been asked anything. @type {'forbidden' | 'newer' | undefined} */
export let fault;

function isForbidden() {
  try {
    return !indexedDB;
  } catch {
    return true;
  }
}

/** @type {(to: Thread, message: object) => Promise<any>} */
async function exchange(to, message) {
  const { value, revision, failure } = await to.ask(message);
  if (failure) throw new LibraryError(failure);
  if (knownRevision !== undefined && knownRevision >= 0 && revision !== knownRevision) {
    changes.dispatchEvent(new Event('change'));
    otherTabs.postMessage(null);
  }
  knownRevision = revision;
  return value;
}

async function start() {
  const module = await compileArchive();
  const started = new Thread(startLibraryWorker());
  fault = await exchange(started, { module, owner: playerId, forbidden: isForbidden() }).catch(
    (error) => {
      started.end();
      throw error;
    },
  );
  return started;
}

/** @param {object} message */
function send(message) {
  const answer = queue.then(async () => {
    if (!thread || thread.ended) thread = await start();
    return exchange(thread, message);
  });
  queue = answer.catch(() => {});
  return answer;
}

/** @type {<Name extends keyof typeof QUESTIONS>(question: Name, ...values: ValuesOf<typeof QUESTIONS[Name]>) => ReturnType<typeof QUESTIONS[Name]>} */
export const askLibrary = (question, ...values) => /** @type {any} */ (send({ question, values }));

/**
 * The steps of a long job. Leaving the loop stops it.
 * @template {keyof typeof JOBS} Name
 * @param {Name} name
 * @param {ValuesOf<typeof JOBS[Name]>} values
 * @returns {AsyncGenerator<StepOf<Name>>}
 */
export async function* stepsOf(name, ...values) {
  const job = ++jobs;
  try {
    let step = await send({ job, name, values });
    for (; !step.done; step = await send({ job })) yield step.value;
  } finally {
    send({ job, stop: true }).catch(() => {});
  }
}

/** Hears of changes made here or in another tab. @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchLibrary = (listener, signal) =>
  changes.addEventListener('change', listener, { signal });
