/** @import { Ply, Seen } from '../../wasm/ply.js' */
/** @import { Fault, Move, MoveInput, Side } from '../../wasm/types.js' */
/** @import { Attempt } from '../board/hand.js' */
/** @import { Remark } from './explain.js' */
import { DamierError } from '../../wasm/error.js';
import { routesFrom } from '../board/entry.js';
import {
  explainDeadPiece,
  explainLightSquare,
  explainRefusal,
  notice,
  recallTouch,
} from './explain.js';

/**
 * An irregular move that the opponent may still claim.
 * @typedef {{ faults: Fault[], side: Side, attempt: Attempt, fenBefore: string, fen: string }} PendingFault
 */
/** @typedef {{ ply: Ply, fault?: PendingFault } | { remark: Remark, path: number[] }} Ruling */

/** Puts what a player tries in one turn before the core, and remembers what the table's discipline demands. */
export class Referee {
  #ply;

  /**
   * @param {Ply} ply where the turn is played
   * @param {object} [discipline]
   * @param {boolean} [discipline.table] the board lets mistakes happen
   * @param {number} [discipline.touched] the piece that must be played
   * @param {boolean} [discipline.correcting] a faulty turn is being played again
   */
  constructor(ply, { table = false, touched, correcting = false } = {}) {
    const { legal } = ply.state;
    this.#ply = ply;
    this.touched = legal.some(({ from }) => from === touched) ? touched : undefined;
    this.correcting = correcting;
    this.lenient = table && !correcting;
    /** What the board offers. */
    this.moves = correcting ? this.regularMoves : legal;
  }

  /** The legal moves that touch-move leaves. */
  get regularMoves() {
    return this.#ply.state.legal.filter(({ from }) => !this.touched || from === this.touched);
  }

  /** @type {(move: MoveInput, seen?: Seen) => Ruling} */
  check(move, seen) {
    const path = squaresTried(move);
    try {
      const [ply] = this.#ply.follow([move]);
      return this.#touchMove(ply.move?.path ?? []) ?? { ply: Object.assign(ply, { seen }) };
    } catch (error) {
      if (!(error instanceof DamierError)) throw error;
      if (error.code === 'too-large') return { remark: notice('game.tooLong'), path };
      return { remark: explainRefusal(error, path, this.#ply.state), path };
    }
  }

  /** A typed move counts as one made by hand once a piece is touched. @type {(text: string) => Ruling} */
  checkTyped(text) {
    const ruling = this.check(text);
    const move = 'ply' in ruling && ruling.ply.move;
    const { touched } = this;
    if (!move || !touched) return ruling;
    return this.judge({ path: move.path, removed: move.captures, touched });
  }

  /** None while the move is still being entered. @type {(entry: import('../board/board.js').BoardEvent) => Ruling | undefined} */
  rulingOn(entry) {
    if (entry.type === 'move') return this.check(entry.move, entry.move);
    if (entry.type === 'turn') return this.judge(entry.attempt);
    if (entry.type !== 'refusal') return undefined;
    const { path, light } = entry;
    const explain = light ? explainLightSquare : path.length === 1 && explainDeadPiece;
    // The core also reads a route with some of its landings left out.
    return (
      this.#touchMove(path) ??
      (explain ? { remark: explain(path[0], this.#ply.state), path } : this.check({ path }))
    );
  }

  /** Rules on a turn at the table. @type {(attempt: Attempt) => Ruling} */
  judge(attempt) {
    const { faults, fen, move } = this.#ply.judge(attempt);
    const isWhole = (/** @type {Move} */ { path }) => path.length === attempt.path.length;
    if (move) return this.check(move, routesFrom(this.moves, attempt.path).find(isWhole));
    const fault = { faults, side: this.#ply.turn, attempt, fenBefore: this.#ply.fen, fen };
    return { ...this.check({ setup: fen }, asSeen(attempt, true)), fault };
  }

  /** @type {(path: number[]) => Ruling | null} */
  #touchMove(path) {
    const touched = this.correcting && this.touched;
    if (!touched || path.length === 0 || touched === path[0]) return null;
    const recall = recallTouch(touched, this.#ply.state.legal);
    return { remark: { ...recall, tone: 'refusal', reason: 'touched-other-piece' }, path };
  }
}

/**
 * An irregular move as the opponent saw it: shown like any other, it gives nothing away.
 * @type {(attempt: Attempt, claimable?: boolean) => Seen}
 */
export function asSeen({ path, removed }, claimable) {
  const text = `${path[0]}${removed.length > 0 ? 'x' : '-'}${path.at(-1)}`;
  return { text, path, captures: removed, claimable };
}

/** @type {(move: MoveInput) => number[]} */
function squaresTried(move) {
  if (typeof move === 'string') return (move.match(/\d\d?/g) ?? []).map(Number);
  if ('path' in move) return [...move.path];
  if ('from' in move) return [move.from, move.to];
  return 'text' in move ? squaresTried(move.text) : [];
}
