/** @import { Call, End, EndReason, HistoryEntry, MoveInput, Side, State } from './types.js' */
import { DamierError, unwrap } from './error.js';
import { recordOf } from './pdn.js';

/** One game: its moves so far, and what the core says of them. A refused change changes nothing. */
export class Game {
  #call;
  #firstFen;
  /** @type {MoveInput[]} */
  #moves = [];
  /** @type {End | undefined} */
  #end;
  /** @type {State} */
  #state;

  /**
   * @param {Call} call
   * @param {string} [fen]
   */
  constructor(call, fen) {
    this.#call = call;
    this.#state = unwrap(call({ op: 'state', fen, history: true }));
    this.#firstFen = this.#state.fen;
  }

  /** The position on the board. */
  get fen() {
    return this.#state.fen;
  }

  get turn() {
    return this.#state.turn;
  }

  get legal() {
    return structuredClone(this.#state.legal);
  }

  /** Null while the game goes on. */
  get outcome() {
    return structuredClone(this.#state.outcome);
  }

  /** @returns {HistoryEntry[]} the moves played, each with the position after it */
  get history() {
    return structuredClone(this.#state.history ?? []);
  }

  /**
   * Plays a move, or throws a `DamierError` that says why it cannot be played.
   * @param {MoveInput} move
   * @returns {HistoryEntry}
   */
  play(move) {
    this.#refuseIfEnded();
    this.#become([...this.#moves, move]);
    const played = /** @type {HistoryEntry} */ (structuredClone(this.#state.history?.at(-1)));
    this.#moves[this.#moves.length - 1] = 'setup' in played ? { setup: played.setup } : played.text;
    return played;
  }

  /**
   * Takes back the ending given to `end`, or else the last move.
   * @returns {boolean} false if there was nothing to take back
   */
  undo() {
    if (!this.#end && this.#moves.length === 0) return false;
    this.#become(this.#end ? this.#moves : this.#moves.slice(0, -1));
    return true;
  }

  /**
   * Ends the game by the players' word, if the rules allow it.
   * @param {EndReason} reason
   * @param {Side} [by] the loser, for `resigned` and `time`
   */
  end(reason, by) {
    this.#refuseIfEnded();
    this.#become(this.#moves, by === undefined ? { reason } : { reason, by });
  }

  /**
   * The game as PDN.
   * @param {Record<string, string>} [tags] such as `White`, `Black`, `Event` and `Date`
   */
  pdn(tags) {
    const games = [recordOf(this.toJSON(), this.outcome, tags)];
    return unwrap(this.#call({ op: 'pdn.write', games })).text;
  }

  /**
   * The game as `call` and `search` take it.
   * @returns {{ fen: string, moves: MoveInput[], end?: End }}
   */
  toJSON() {
    const record = { fen: this.#firstFen, moves: this.#moves };
    return structuredClone(this.#end ? { ...record, end: this.#end } : record);
  }

  #refuseIfEnded() {
    if (!this.#end) return;
    const message = `the game is over (${this.#end.reason}); undo() takes the ending back`;
    throw new DamierError({ code: 'bad-request', message });
  }

  /**
   * @param {MoveInput[]} moves
   * @param {End} [end]
   */
  #become(moves, end) {
    const fen = this.#firstFen;
    this.#state = unwrap(this.#call({ op: 'state', fen, moves, end, history: true }));
    this.#moves = moves;
    this.#end = end;
  }
}
