/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Move, SearchInfo } from '../../../wasm/types.js' */
/** @import { RecordNode } from '../../game/record.js' */
import { gameUpTo } from '../../game/record.js';
import { record } from '../storage/store.js';
import { forWhite } from './score.js';

/** @typedef {{ move: Move, score: number, pv: string[] }} Line `score` is for White */

export const LINE_CHOICES = [0, 1, 2, 3];
/** The search ends by itself, so that a page left open does not drain a battery. */
const NODES = 40_000_000;
/** Stopping a search costs a new worker: none is started for the positions that are skipped over. */
const SETTLE_MS = 120;

/** @type {ReturnType<typeof record<{ lines: number }>>} */
const preference = record('engine', { valid: ({ lines }) => LINE_CHOICES.includes(lines) });

/** The engine's running opinion of one position. */
export class LiveEngine {
  /** @type {Line[]} best first */
  lines = [];
  /** The last score, which stays while the next position waits for its own. @type {number | undefined} */
  score;
  depth = 0;
  /** @type {'idle' | 'thinking' | 'failed'} */
  status = 'idle';
  lineCount = preference.read()?.lines ?? 3;
  /** @type {RecordNode | undefined} */
  #node;
  #search = new AbortController();
  #damier;
  #onChange;

  /**
   * @param {Damier} damier
   * @param {() => void} onChange
   */
  constructor(damier, onChange) {
    this.#damier = damier;
    this.#onChange = onChange;
  }

  /** @param {number} lines 0 turns the engine off */
  setLineCount(lines) {
    preference.write({ lines });
    this.lineCount = lines;
    this.examine();
  }

  /** @param {RecordNode} [node] the same one again by default */
  async examine(node = this.#node) {
    this.stop();
    const { signal } = (this.#search = new AbortController());
    this.#node = node;
    this.lines = [];
    this.depth = 0;
    if (!node || this.lineCount === 0) {
      this.score = undefined;
      return this.#become('idle');
    }
    this.#become('thinking');
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    /** @type {(info: SearchInfo, status?: LiveEngine['status']) => void} */
    const onInfo = ({ depth, score, lines = [] }, status = 'thinking') => {
      if (signal.aborted) return;
      this.depth = depth;
      this.score = forWhite(score, node);
      this.lines = lines.map((line) => ({ ...line, score: forWhite(line.score, node) }));
      this.#become(status);
    };
    try {
      const request = { ...gameUpTo(node), nodes: NODES, lines: this.lineCount };
      onInfo(await this.#damier.search(request, { signal, onInfo }), 'idle');
    } catch {
      if (signal.aborted) return;
      this.score = undefined;
      this.#become('failed');
    }
  }

  stop() {
    this.#search.abort();
  }

  /** @param {LiveEngine['status']} status */
  #become(status) {
    this.status = status;
    this.#onChange();
  }
}
