/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Move, SearchReply, SearchRequest } from '../../wasm/types.js' */

/** One search at a time. Once it is stopped or replaced, nothing of it is ever reported. */
export class Thinker {
  /** @type {AbortController | null} */
  #current = null;
  #damier;

  /** @param {Damier} damier */
  constructor(damier) {
    this.#damier = damier;
  }

  get busy() {
    return this.#current !== null;
  }

  stop() {
    this.#current?.abort();
    this.#current = null;
  }

  /**
   * The answer goes to callbacks, which run in the very task that checks it is still wanted.
   * @param {SearchRequest} request
   * @param {object} job
   * @param {Promise<unknown>} [job.notBefore]
   * @param {(move: Move, reply: SearchReply) => void} job.onMove
   * @param {(error: Error) => void} job.onFailure
   */
  async think(request, { notBefore, onMove, onFailure }) {
    this.stop();
    const { signal } = (this.#current = new AbortController());
    const [reply] = await Promise.allSettled([this.#damier.search(request, { signal }), notBefore]);
    if (signal.aborted) return;
    this.#current = null;
    if (reply.status === 'rejected') onFailure(reply.reason);
    else if (reply.value.move) onMove(reply.value.move, reply.value);
  }
}
