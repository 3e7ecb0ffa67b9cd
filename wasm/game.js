/** @import { Call, End, EndReason, GameInput, HistoryEntry, MoveInput, PdnInput, Side, State, Variant } from './types.js' */
import { DamierError, unwrap } from './error.js';
import { withResult } from './pdn.js';
import { Ply } from './ply.js';

/** @type {(ply: Ply) => HistoryEntry} */
const entryOf = ({ move, fen }) => ({ ...structuredClone(move ?? { setup: fen }), fen });

/** Freezes the entry and its lists. @param {HistoryEntry} entry */
function frozen(entry) {
  Object.values(entry).forEach(Object.freeze);
  return Object.freeze(entry);
}

/** One game: its moves so far, and what the core says of them. A refused change changes nothing. */
export class Game {
  #call;
  #last;
  /** @type {End | undefined} */
  #end;
  /** @type {State | undefined} */
  #known;
  /** @type {HistoryEntry[]} of the first plies, as far as they have been asked for */
  #history = [];

  /**
   * @param {Call} call
   * @param {string | GameInput | PdnInput} [start] a position, or a game to go on with
   */
  constructor(call, start) {
    const game = /** @type {GameInput & PdnInput} */ (
      start?.constructor === Object ? start : { fen: start }
    );
    const first = Ply.first(call, game.fen, game.firstNumber, game.variant);
    this.#call = call;
    this.#last = first.follow(game.moves ?? []).at(-1) ?? first;
    if (game.end) this.end(game.end.reason, game.end.by);
  }

  /** The position on the board. */
  get fen() {
    return this.#last.fen;
  }

  get turn() {
    return this.#last.turn;
  }

  get legal() {
    return structuredClone(this.#state.legal);
  }

  /** Null while the game goes on. */
  get outcome() {
    const { outcome } = this.#state;
    const last = this.#last;
    // Played on past a draw count, the game may repeat a position from long ago, which comes first.
    const counted = !this.#end && outcome?.winner === null && outcome.reason !== 'repetition';
    const repeats = counted && last.path().filter(({ fen }) => fen === last.fen).length > 2;
    return repeats ? last.ask(last.game).outcome : structuredClone(outcome);
  }

  /** The moves played, each with the position after it. The entries are shared, and so frozen. */
  get history() {
    const [, ...added] = this.#last.path(this.#last.index - this.#history.length);
    for (const ply of added) this.#history.push(frozen(entryOf(ply)));
    return this.#history.slice();
  }

  /**
   * Plays a move, or throws a `DamierError` that says why it cannot be played.
   * @param {MoveInput} move
   */
  play(move) {
    this.#refuseIfEnded();
    try {
      this.#become(this.#last.follow([move])[0]);
    } catch (error) {
      if (error instanceof DamierError && error.index === 0) error.index = this.#last.index;
      throw error;
    }
    return entryOf(this.#last);
  }

  /**
   * Takes back the ending given to `end`, or else the last move.
   * @returns {boolean} false if there was nothing to take back
   */
  undo() {
    const before = this.#end ? this.#last : this.#last.parent;
    if (before) this.#become(before);
    return before !== null;
  }

  /**
   * Ends the game by the players' word, if the rules allow it.
   * @param {EndReason} reason
   * @param {Side} [by] the loser, for `resigned` and `time`
   */
  end(reason, by) {
    this.#refuseIfEnded();
    const end = by === undefined ? { reason } : { reason, by };
    this.#known = this.#last.ask({ ...this.#last.game, end });
    this.#end = end;
  }

  /**
   * The game as PDN.
   * @param {Record<string, string>} [tags] such as `White`, `Black`, `Event` and `Date`
   */
  pdn(tags) {
    const [{ number }] = this.#last.path();
    const game = withResult(this.#last.game, this.outcome, tags);
    const { variant } = this.#last;
    const games = [
      {
        ...game,
        ...(variant !== 'international' && { variant }),
        ...(number !== 1 && { firstNumber: number }),
      },
    ];
    return unwrap(this.#call({ op: 'pdn.write', games })).text;
  }

  /**
   * The game as `call` and `search` take it.
   * @returns {{ variant?: Variant, fen: string, moves: MoveInput[], end?: End }}
   */
  toJSON() {
    return { ...this.#last.game, ...(this.#end && { end: { ...this.#end } }) };
  }

  get #state() {
    return (this.#known ??= this.#last.ask());
  }

  #refuseIfEnded() {
    if (!this.#end) return;
    const message = `the game is over (${this.#end.reason}); undo() takes the ending back`;
    throw new DamierError({ code: 'bad-request', message });
  }

  /** @param {Ply} last */
  #become(last) {
    this.#last = last;
    this.#history.splice(last.index);
    this.#end = this.#known = undefined;
  }
}
