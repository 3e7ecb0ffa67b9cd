/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Move } from '../../wasm/types.js' */
/** @import { GameRecord } from './timeline.js' */
import { Thinker } from './thinker.js';

const HINT_NODES = 300_000;
const MOST_LINES = 8;

/** The engine's two parts in a game, opponent and adviser, and whether it has failed. */
export class Computer {
  seed = 0;
  /** @type {Error | null} why the engine did not answer */
  failure = null;
  #opponent;
  #adviser;
  #onFailure;

  /**
   * @param {Damier} damier
   * @param {() => void} onFailure
   */
  constructor(damier, onFailure) {
    this.#opponent = new Thinker(damier);
    this.#adviser = new Thinker(damier);
    this.#onFailure = (/** @type {Error} */ error) => {
      this.failure = error;
      onFailure();
    };
  }

  get thinking() {
    return this.#opponent.busy;
  }

  /**
   * @param {GameRecord} record
   * @param {{ level: number, notBefore: Promise<void>, onMove: (move: Move) => void }} job
   */
  reply(record, { level, ...job }) {
    const request = { ...record, level, seed: this.seed + record.moves.length };
    this.#opponent.think(request, { ...job, onFailure: this.#onFailure });
  }

  /**
   * The engine knows nothing of touch-move, so a touched piece's move is looked for among its best.
   * @param {GameRecord} record
   * @param {number | undefined} touched
   * @param {(move: Move | undefined) => void} onAdvice
   */
  advise(record, touched, onAdvice) {
    const request = { ...record, nodes: HINT_NODES, ...(touched && { lines: MOST_LINES }) };
    return this.#adviser.think(request, {
      onMove: (best, { lines }) =>
        onAdvice(touched ? lines?.find(({ move }) => move.from === touched)?.move : best),
      onFailure: this.#onFailure,
    });
  }

  dropAdvice() {
    this.#adviser.stop();
  }

  /** Drops every search, and the memory of a failure. */
  reset() {
    this.#opponent.stop();
    this.#adviser.stop();
    this.failure = null;
  }
}
