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
/** @typedef {{ entry: HistoryEntry } | { remark: Remark, path: number[] }} Ruling */

/** Puts what a player tries before the core, and remembers what the table's discipline demands. */
export class Referee {
  /** @type {PendingFault | null} */
  fault = null;
  /** @type {{ touched?: number, moves: Move[] } | null} a faulty turn that is being played again */
  correction = null;
  #damier;
  #timeline;

  /**
   * @param {Damier} damier
   * @param {Timeline} timeline
   * @param {PendingFault | null} [fault] one that was pending when the game was saved
   */
  constructor(damier, timeline, fault) {
    this.#damier = damier;
    this.#timeline = timeline;
    if (fault?.fen !== timeline.state.fen || timeline.history.length === 0) return;
    this.fault = fault;
    timeline.showAs(asSeen(fault.attempt));
  }

  /** The moves open to the player now. */
  get moves() {
    return this.correction?.moves ?? this.#timeline.state.legal;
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
   * @type {(attempt: Attempt) => PendingFault | null} null for a regular move
   */
  judge(attempt) {
    const { fen: fenBefore, turn: side } = this.#timeline.state;
    const { faults, fen } = unwrap(this.#damier.call({ op: 'judge', fen: fenBefore, ...attempt }));
    return faults.length > 0 ? { faults, side, attempt, fenBefore, fen } : null;
  }

  /** The legal move that was made along a path, with its victims in that order. @param {number[]} path */
  routeOf(path) {
    return routesFrom(this.moves, path).find((route) => route.path.length === path.length);
  }

  /** Takes the faulty turn back for good. A piece that it touched still binds. */
  correct() {
    const timeline = this.#timeline;
    const touched = this.fault?.attempt.touched;
    timeline.seek(timeline.history.length - 1);
    timeline.undone = [];
    const moves = timeline.state.legal.filter(({ from }) => !touched || from === touched);
    this.fault = null;
    this.correction = { touched, moves };
  }

  /** The turn is over; a reply covers the fault before it. @param {PendingFault | null} [fault] */
  nextTurn(fault = null) {
    this.fault = fault;
    this.correction = null;
  }

  /** @type {(path: number[]) => Ruling | null} */
  #touchMove(path) {
    const touched = this.correction?.touched;
    if (!touched || path.length === 0 || touched === path[0]) return null;
    return { remark: explainTouchMove(touched, this.#timeline.state), path };
  }
}

/**
 * An irregular move as the opponent saw it: shown like any other, it gives nothing away.
 * @type {(attempt: Attempt) => Played}
 */
export function asSeen({ path, removed }) {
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
