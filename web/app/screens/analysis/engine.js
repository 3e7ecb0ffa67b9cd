/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Move, SearchInfo } from '../../../../wasm/types.js' */
/** @import { Score } from '../../../widgets/score.js' */
import { scoreOf } from '../../../model/endings.js';
import { forWhite } from '../../../model/score.js';
import { Thinker } from '../../../model/thinker.js';
import { storeEntry } from '../../data/store.js';
import { Verdict } from './verdict.js';

/** @typedef {{ move: Move, score: Score, pv: string[] }} Candidate */

/** The search ends by itself, so that a page left open does not drain a battery. */
const NODES = 40_000_000;
/** Stopping a search costs a new worker: none is started for the positions that are skipped over. */
const SETTLE_MS = 120;

const preference = storeEntry('engine');

/** The engine's running opinion of one position. */
export class Opinion {
  depth = 0;
  lineCount = preference.read()?.lines ?? 3;
  /** @type {Candidate[]} */
  #searched = [];
  /** It stays while the next position waits for its own. @type {number | undefined} */
  #score;
  /** @type {Ply | undefined} */
  #ply;
  #onChange;

  /**
   * @param {Damier} damier
   * @param {() => void} onChange
   */
  constructor(damier, onChange) {
    this.#onChange = onChange;
    this.verdict = new Verdict(damier, onChange);
    this.thinker = new Thinker(damier, () => {
      this.#score = undefined;
      onChange();
    });
  }

  /** @returns {Score | undefined} */
  get score() {
    return this.verdict.solution ? this.#exact(this.verdict.solution) : this.#score;
  }

  /** @returns {Candidate[]} best first; in a solved ending, one for every move */
  get lines() {
    if (this.lineCount === 0) return [];
    const exact = this.verdict.solution?.moves.map((one) => {
      const searched = this.#searched.find(({ move }) => move.text === one.move.text);
      return { move: one.move, score: this.#exact(one), pv: searched?.pv ?? [one.move.text] };
    });
    return exact ?? this.#searched;
  }

  stop() {
    this.thinker.stop();
    this.verdict.stop();
  }

  /** @param {Ply} ply */
  examine(ply, lines = this.lineCount) {
    if (lines !== this.lineCount) preference.write({ lines });
    this.stop();
    this.#ply = ply;
    this.#searched = [];
    this.depth = 0;
    this.lineCount = lines;
    this.#onChange();
    this.verdict.examine(ply);
    if (lines === 0) return void (this.#score = undefined);
    /** @param {SearchInfo} info */
    const hear = ({ depth, score, lines = [] }) => {
      this.depth = depth;
      this.#score = forWhite(score, ply);
      this.#searched = lines.map((line) => ({ ...line, score: forWhite(line.score, ply) }));
      this.#onChange();
    };
    this.thinker.think(async ({ search }) => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      return search({ ...ply.recent, nodes: NODES, lines }, hear);
    }, hear);
  }

  /** @type {(verdict: Parameters<typeof scoreOf>[0]) => Score} */
  #exact(verdict) {
    return verdict.value === 'draw' || !this.#ply ? 'draw' : forWhite(scoreOf(verdict), this.#ply);
  }
}
