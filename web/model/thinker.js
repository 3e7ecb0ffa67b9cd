/** @import { Damier } from '../../wasm/damier.js' */
/** @import { GameInput, SearchInfo, SearchReply, SearchRequest, SolveReply } from '../../wasm/types.js' */
import { DamierError } from '../../wasm/error.js';

/**
 * What a job thinks with. All of it belongs to that job alone.
 * @typedef {object} Mind
 * @property {(request: SearchRequest, onInfo?: (info: SearchInfo) => void, lane?: number) => Promise<SearchReply>} search
 * @property {(game: GameInput, onProgress?: (share: number) => void) => Promise<SolveReply>} solve
 * @property {AbortSignal} signal aborted when the job is stopped or replaced
 */

/** An engine that has said nothing for so long, plus the time for its nodes on a slow phone, is lost. */
const SILENCE_MS = 15_000;
const SLOWEST_NODES_A_MS = 200;

/** @type {(damier: Damier, wanted: AbortSignal) => Mind} */
function mindOf(damier, wanted) {
  /**
   * Asks a worker, under a watchdog that each of its reports puts off.
   * @type {<News, Reply>(ask: (signal: AbortSignal, hear: (news: News) => void) => Promise<Reply>, onNews?: (news: News) => void, nodes?: number) => Promise<Reply>}
   */
  async function watched(ask, onNews, nodes = 0) {
    wanted.throwIfAborted();
    const own = new AbortController();
    const stop = () => own.abort();
    const bark = () =>
      own.abort(new DamierError({ code: 'worker-failed', message: 'the engine does not answer' }));
    let watchdog = setTimeout(bark, SILENCE_MS);
    wanted.addEventListener('abort', stop);
    try {
      return await ask(own.signal, (news) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(bark, SILENCE_MS + nodes / SLOWEST_NODES_A_MS);
        if (!wanted.aborted) onNews?.(news);
      });
    } finally {
      clearTimeout(watchdog);
      wanted.removeEventListener('abort', stop);
    }
  }
  return {
    signal: wanted,
    search: (request, hear, lane) =>
      watched(
        (signal, onInfo) => damier.search(request, { signal, onInfo, lane }),
        hear,
        request.nodes,
      ),
    solve: (game, hear) =>
      watched((signal, onProgress) => damier.solve(game, { signal, onProgress }), hear),
  };
}

/** One job at a time, and the latest wins: nothing is ever heard of one that was stopped or replaced. */
export class Thinker {
  /** @type {Error | null} why the last job did not finish */
  failure = null;
  /** Starts the last job again. @type {() => void} */
  retry = () => {};
  /** @type {AbortController | null} */
  #current = null;
  #damier;
  #onFailure;

  /**
   * @param {Damier} damier
   * @param {() => void} onFailure
   */
  constructor(damier, onFailure) {
    this.#damier = damier;
    this.#onFailure = onFailure;
  }

  get busy() {
    return this.#current !== null;
  }

  stop() {
    this.#current?.abort();
    this.#current = this.failure = null;
  }

  /**
   * @template T
   * @param {(mind: Mind) => Promise<T>} job
   * @param {(answer: T) => void} onAnswer runs in the very task that checks it is still wanted
   */
  async think(job, onAnswer) {
    this.stop();
    this.retry = () => this.think(job, onAnswer);
    const { signal } = (this.#current = new AbortController());
    const [result] = await Promise.allSettled([job(mindOf(this.#damier, signal))]);
    if (signal.aborted) return;
    this.#current = null;
    if (result.status === 'fulfilled') return onAnswer(result.value);
    this.failure = result.reason;
    this.#onFailure();
  }
}
