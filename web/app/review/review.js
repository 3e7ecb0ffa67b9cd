/** @import { GameRecord, RecordNode } from '../../game/record.js' */
/** @import { Evaluation } from './evaluate.js' */
/** @import { Finding } from './grading.js' */
import { addAside, setVerdict } from '../../game/record-edit.js';
import { isVerdict } from '../../game/record-notes.js';
import { evaluate } from './evaluate.js';
import { findMistakes, GRADES } from './grading.js';

/** @typedef {Finding & { lines: Record<'better' | 'refutation', RecordNode[]> }} Mistake each line begins before the move */
/** @typedef {'running' | 'stopped' | 'failed' | 'done'} Status */

/** The review of one record's main line, which it marks once the engine is through. */
export class Review {
  /** @type {Mistake[]} */
  mistakes = [];
  progress = 0;
  #run = new AbortController();
  #onChange;

  /**
   * @param {GameRecord} record
   * @param {{ evaluations?: Evaluation[], status?: Status }} earlier what a reload left
   * @param {() => void} onChange
   */
  constructor(record, { evaluations = [], status = 'running' }, onChange) {
    this.record = record;
    this.line = record.mainLine;
    this.evaluations = evaluations;
    this.status = status;
    this.#onChange = onChange;
    if (status === 'done') this.#mark();
  }

  async run() {
    const { signal } = (this.#run = new AbortController());
    this.status = 'running';
    this.#onChange();
    /** @param {number} share */
    const onProgress = (share) => {
      this.progress = share;
      this.#onChange();
    };
    try {
      await evaluate(this.record.damier, this.line, this.evaluations, { signal, onProgress });
    } catch {
      this.status = signal.aborted ? 'stopped' : 'failed';
      return this.#onChange();
    }
    this.status = 'done';
    this.#mark();
    this.#onChange();
  }

  stop() {
    this.#run.abort();
  }

  /** The mistake that a node is, or that it helps to explain. @param {RecordNode} node */
  mistakeAt(node) {
    const explains = (/** @type {Mistake} */ { lines }) =>
      lines.better.includes(node, 1) || lines.refutation.includes(node, 1);
    return (
      this.mistakes.find((mistake) => mistake.node === node) ??
      this.mistakes.filter(explains).at(-1)
    );
  }

  /** The annotator's own verdict on a move stands. */
  #mark() {
    const { record } = this;
    this.mistakes = findMistakes(record.damier, this.line, this.evaluations).map((finding) => {
      const { node, grade, kind, better, refutation } = finding;
      const before = this.line[node.ply - 1];
      if (!node.nags.some(isVerdict)) setVerdict(record, node, GRADES[grade].nag);
      const lines = {
        better: this.#addLine(before, better.moves),
        refutation: kind === 'allowed' ? this.#addLine(before, refutation.moves) : [],
      };
      return { ...finding, lines };
    });
  }

  /** @type {(from: RecordNode, moves: string[]) => RecordNode[]} */
  #addLine(from, moves) {
    try {
      return [from, ...addAside(this.record, from, moves)];
    } catch {
      // A record at its limits takes no more lines; the mistake is still marked and explained.
      return [from];
    }
  }
}
