/** @import { Handover } from './router.js' */
import { go, remember } from './router.js';

/** Browsers refuse to navigate for a while after many rewrites, as a held arrow key would make. */
const DELAY_MS = 300;

/** Keeps a screen's state in its history entry, where a reload and the Back button find it. */
export class Bookmark {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #gone = false;
  #handover;

  /**
   * @param {() => Handover | undefined} handover
   * @param {AbortSignal} signal
   */
  constructor(handover, signal) {
    this.#handover = handover;
    // From then on the entry is the next screen's, though this one stays until that has loaded.
    addEventListener('popstate', () => (this.#gone = true), { signal });
    signal.addEventListener('abort', () => (this.#gone = true));
    addEventListener('beforeunload', () => this.#timer && this.now(), { signal });
  }

  soon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), DELAY_MS);
  }

  now() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#gone) remember({ handover: this.#handover() });
  }

  /** Opens another screen. @type {(name: string, handover?: Handover) => void} */
  leaveFor(name, handover) {
    this.now();
    go(name, { handover });
  }
}
