/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Fault, HistoryEntry, Move, MoveInput, Side } from '../../wasm/types.js' */
/** @import { Attempt } from '../board/hand.js' */
/** @import { Remark } from './explain.js' */
/** @import { Played, Timeline } from './timeline.js' */
import { unwrap } from '../../wasm/error.js';
import { routesFrom } from '../board/entry.js';
import {
  explainDeadPiece,
  explainLightSquare,
  explainRefusal,
  explainTouchMove,
} from './explain.js';

/**
 * An irregular move that the opponent may still claim.
 * @typedef {{ faults: Fault[], side: Side, attempt: Attempt, fenBefore: string, fen: string }} PendingFault
 */
/**
 * What the table's discipline remembers besides the moves.
 * @typedef {object} Discipline
 * @property {PendingFault | null} [fault]
 * @property {number} [touched]
 * @property {boolean} [correcting] a faulty turn is being played again
 * @property {Timeline['irregular']} [irregular]
 */
/** @typedef {{ input: MoveInput, played?: Played, fault?: PendingFault }} Turn how it goes into the game */
/** @typedef {{ entry: HistoryEntry } | { remark: Remark, path: number[] }} Ruling */

/** Puts what a player tries before the core, and remembers what the table's discipline demands. */
export class Referee {
  /** @type {PendingFault | null} */
  fault = null;
  /** @type {number | undefined} the piece that must be played in this turn */
  touched;
  /** @type {Move[] | null} the moves left to a player whose faulty turn was taken back */
  #corrections = null;
  #damier;
  #timeline;
  #table;

  /**
   * @param {Damier} damier
   * @param {Timeline} timeline
   * @param {Discipline & { table?: boolean }} [resumed] as it stood when the game was saved
   */
  constructor(damier, timeline, { table = false, fault, touched, correcting, irregular } = {}) {
    this.#damier = damier;
    this.#timeline = timeline;
    this.#table = table;
    for (const move of irregular ?? []) timeline.showAs(asSeen(move), move.ply);
    if (timeline.state.legal.some(({ from }) => from === touched)) this.touched = touched;
    if (correcting) this.#demandCorrection();
    if (fault?.fen !== timeline.state.fen || timeline.history.length === 0) return;
    this.fault = fault;
    timeline.showAs(asSeen(fault.attempt));
  }

  /** @returns {Discipline} */
  get discipline() {
    const { fault, touched } = this;
    const { irregular } = this.#timeline;
    return {
      ...(fault && { fault }),
      ...(touched && { touched }),
      ...(this.#corrections && { correcting: true }),
      ...(irregular.length > 0 && { irregular }),
    };
  }

  /** Whether the board lets mistakes happen now. It does not while one is being corrected. */
  get lenient() {
    return this.#table && !this.#corrections;
  }

  /** The moves open to the player now. */
  get moves() {
    return this.#corrections ?? this.#timeline.state.legal;
  }

  /** The legal moves that touch-move leaves. */
  get regularMoves() {
    return this.#timeline.state.legal.filter(({ from }) => !this.touched || from === this.touched);
  }

  /** @type {(move: MoveInput) => Ruling} */
  check(move) {
    const path = squaresTried(move);
    const reply = this.#timeline.test(move);
    if (!reply.ok) return { remark: explainRefusal(reply.error, path, this.#timeline.state), path };
    return this.#touchMove(path) ?? { entry: (reply.history ?? [])[0] };
  }

  /** What the board could not make a move of. @type {(path: number[], light?: boolean) => Ruling} */
  checkStray(path, light) {
    const { state } = this.#timeline;
    const explain = light ? explainLightSquare : path.length === 1 && explainDeadPiece;
    return (
      this.#touchMove(path) ??
      (explain ? { remark: explain(path[0], state), path } : this.check({ path }))
    );
  }

  /**
   * Rules on a turn at the table.
   * @type {(attempt: Attempt) => Turn}
   */
  judge(attempt) {
    const { fen: fenBefore, turn: side } = this.#timeline.state;
    const { faults, fen } = unwrap(this.#damier.call({ op: 'judge', fen: fenBefore, ...attempt }));
    if (faults.length > 0) {
      const fault = { faults, side, attempt, fenBefore, fen };
      return { input: { setup: fen }, played: asSeen(attempt), fault };
    }
    const { path } = attempt;
    const played = routesFrom(this.moves, path).find((route) => route.path.length === path.length);
    return { input: { path }, played };
  }

  /** Takes the faulty turn back for good. A piece that it touched still binds. */
  correct() {
    const timeline = this.#timeline;
    timeline.seek(timeline.history.length - 1);
    timeline.undone = [];
    this.touched = this.fault?.attempt.touched;
    this.fault = null;
    this.#demandCorrection();
  }

  #demandCorrection() {
    this.#corrections = this.regularMoves;
  }

  /** The turn is over; a reply covers the fault before it. @param {PendingFault | null} [fault] */
  nextTurn(fault = null) {
    this.fault = fault;
    this.touched = undefined;
    this.#corrections = null;
  }

  /** @type {(path: number[]) => Ruling | null} */
  #touchMove(path) {
    const touched = this.#corrections && this.touched;
    if (!touched || path.length === 0 || touched === path[0]) return null;
    return { remark: explainTouchMove(touched, this.#timeline.state), path };
  }
}

/**
 * An irregular move as the opponent saw it: shown like any other, it gives nothing away.
 * @type {(attempt: Attempt) => Played}
 */
function asSeen({ path, removed }) {
  const text = `${path[0]}${removed.length > 0 ? 'x' : '-'}${path.at(-1)}`;
  return { text, path, captures: removed };
}

/** @type {(move: MoveInput) => number[]} */
function squaresTried(move) {
  if (typeof move === 'string') return (move.match(/\d+/g) ?? []).map(Number);
  if ('path' in move) return [...move.path];
  if ('from' in move) return [move.from, move.to];
  return 'text' in move ? squaresTried(move.text) : [];
}
