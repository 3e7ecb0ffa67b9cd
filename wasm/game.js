/** @import { Call, End, EndReason, GameInput, HistoryEntry, Move, MoveInput, Outcome, PdnInput, Side, Variant } from './types.js' */
import { copyOf, Desk, FRAME } from './desk.js';
import { DamierError, unwrap } from './error.js';
import { withResult } from './pdn.js';
import { withoutVariations } from './ply.js';

/** @typedef {{ call: Call, desk: Desk, mostPlies: number, starts: Map<Variant, string> }} Core */

const FIRST_FRAMES = 128;
const MOVE_FIELDS = 6;

/** @type {(move: Move | null, fen: string) => HistoryEntry} */
function entryOf(move, fen) {
  if (!move) return { setup: fen, fen };
  const { text, from, to, path, captures, promotes } = copyOf(move);
  return { text, from, to, path, captures, promotes, fen };
}

/** Freezes the entry and its lists. @param {HistoryEntry} entry */
function frozen(entry) {
  Object.values(entry).forEach(Object.freeze);
  return Object.freeze(entry);
}

/** @type {(given: unknown, own: number[]) => boolean} */
function isSameList(given, own) {
  if (!Array.isArray(given) || given.length !== own.length) return false;
  for (let at = 0; at < own.length; at++) if (given[at] !== own[at]) return false;
  return true;
}

/** Which legal move it is, if it is written as the core writes it, or else -1. @type {(legal: Move[], given: any) => number} */
function indexIn(legal, given) {
  const text = typeof given === 'string' ? given : given?.text;
  let index = legal.length - 1;
  while (index >= 0 && legal[index].text !== text) index--;
  if (index < 0 || given === text) return index;
  const { from, to, path, captures, promotes } = legal[index];
  const isSame =
    given.from === from &&
    given.to === to &&
    given.promotes === promotes &&
    isSameList(given.path, path) &&
    isSameList(given.captures, captures);
  return isSame && Object.keys(given).length === MOVE_FIELDS ? index : -1;
}

/** One game: its moves so far, and what the core says of them. A refused change changes nothing. */
export class Game {
  #core;
  /** @type {Variant} */
  #variant;
  #firstNumber;
  /** @type {(Move | null)[]} null for a setup; they are shared, and never handed out */
  #moves = [];
  /** @type {string[]} the first position, then that after each move */
  #fens;
  /** The same positions, as the desk takes them. */
  #frames = new Int32Array(FRAME * FIRST_FRAMES);
  /** @type {{ end: End, outcome: Outcome | null } | undefined} */
  #ended;
  /** @type {HistoryEntry[]} of the first plies, as far as they have been asked for */
  #history = [];

  /**
   * @param {Core} core
   * @param {string | GameInput | PdnInput} [start] a position, or a game to go on with
   */
  constructor(core, start) {
    const {
      variant,
      fen,
      moves,
      firstNumber = 1,
      end,
    } = /** @type {GameInput & PdnInput} */ (
      start?.constructor === Object ? start : { fen: start }
    );
    this.#core = core;
    this.#variant = variant ?? 'international';
    this.#firstNumber = firstNumber;
    const usual = fen === undefined && core.starts.get(this.#variant);
    const first = usual || unwrap(core.call({ op: 'state', variant, fen })).fen;
    this.#fens = [first];
    this.#setUp(first);
    if (moves) this.#follow(moves);
    if (end) this.end(end.reason, end.by);
  }

  /** The position on the board. */
  get fen() {
    return this.#fens[this.#moves.length];
  }

  /** @returns {Side} */
  get turn() {
    return this.fen[0] === 'W' ? 'white' : 'black';
  }

  get legal() {
    const { legal } = this.#desk;
    /** @type {Move[]} */
    const copies = new Array(legal.length);
    for (let index = 0; index < legal.length; index++) copies[index] = copyOf(legal[index]);
    return copies;
  }

  /** Null while the game goes on. @returns {Outcome | null} */
  get outcome() {
    if (this.#ended) return structuredClone(this.#ended.outcome);
    return this.#desk.outcome(this.#frames, this.#moves.length);
  }

  /** The moves played, each with the position after it. The entries are shared, and so frozen. */
  get history() {
    for (let ply = this.#history.length; ply < this.#moves.length; ply++)
      this.#history.push(frozen(entryOf(this.#moves[ply], this.#fens[ply + 1])));
    return this.#history.slice();
  }

  /**
   * Plays a move, or throws a `DamierError` that says why it cannot be played.
   * @param {MoveInput} move
   */
  play(move) {
    this.#refuseIfEnded();
    const index = indexIn(this.#desk.legal, move);
    const plies = this.#moves.length;
    if (index >= 0 && plies < this.#core.mostPlies) this.#playLegal(index);
    else this.#follow([move]);
    return entryOf(this.#moves[plies], this.fen);
  }

  /**
   * Takes back the ending given to `end`, or else the last move.
   * @returns {boolean} false if there was nothing to take back
   */
  undo() {
    if (this.#ended) {
      this.#ended = undefined;
      return true;
    }
    if (this.#moves.pop() === undefined) return false;
    this.#fens.pop();
    if (this.#history.length > this.#moves.length) this.#history.pop();
    this.#core.desk.user = undefined;
    return true;
  }

  /**
   * Ends the game by the players' word, if the rules allow it.
   * @param {EndReason} reason
   * @param {Side} [by] the loser, for `resigned` and `time`
   */
  end(reason, by) {
    this.#refuseIfEnded();
    const end = by === undefined ? { reason } : { reason, by };
    const { outcome } = unwrap(this.#core.call({ op: 'state', ...this.toJSON(), end }));
    this.#ended = { end, outcome };
  }

  /**
   * The game as PDN.
   * @param {Record<string, string>} [tags] such as `White`, `Black`, `Event` and `Date`
   */
  pdn(tags) {
    const [variant, firstNumber] = [this.#variant, this.#firstNumber];
    const games = [{ ...withResult(this.toJSON(), this.outcome, tags), variant, firstNumber }];
    return unwrap(this.#core.call({ op: 'pdn.write', games })).text;
  }

  /**
   * The game as `call` and `search` take it.
   * @returns {{ variant?: Variant, fen: string, moves: MoveInput[], end?: End }}
   */
  toJSON() {
    return {
      ...(this.#variant !== 'international' && { variant: this.#variant }),
      fen: this.#fens[0],
      moves: this.#moves.map((move, ply) => move?.text ?? { setup: this.#fens[ply + 1] }),
      ...(this.#ended && { end: { ...this.#ended.end } }),
    };
  }

  /** With this game's position on it. */
  get #desk() {
    const { desk } = this.#core;
    if (desk.user !== this.#frames) desk.load(this.#variant, this.#frames, this.#moves.length);
    desk.user = this.#frames;
    return desk;
  }

  #refuseIfEnded() {
    if (!this.#ended) return;
    const message = `the game is over (${this.#ended.end.reason}); undo() takes the ending back`;
    throw new DamierError({ code: 'bad-request', message });
  }

  /** The JSON API reads every other way to give a move, and words the refusals. @param {NonNullable<PdnInput['moves']>} moves */
  #follow(moves) {
    const { call, mostPlies } = this.#core;
    const before = this.#moves.length;
    if (before + moves.length > mostPlies) {
      const message = `a game may have ${mostPlies} plies at most`;
      throw new DamierError({ code: 'too-large', message });
    }
    const game = { variant: this.#variant, fen: this.fen, moves: withoutVariations(moves) };
    const reply = call({ op: 'state', ...game, history: true });
    if (!reply.ok && reply.error.index !== undefined) reply.error.index += before;
    for (const entry of unwrap(reply).history ?? []) {
      if ('setup' in entry) {
        this.#moves.push(null);
        this.#fens.push(entry.fen);
        this.#setUp(entry.fen);
      } else {
        this.#playLegal(indexIn(this.#desk.legal, entry.text));
      }
    }
  }

  /** @param {number} index */
  #playLegal(index) {
    const desk = this.#desk;
    this.#moves.push(desk.legal[index]);
    this.#fens.push(desk.play(index));
    this.#keepFrame();
  }

  /** @param {string} fen */
  #setUp(fen) {
    this.#core.desk.setUp(this.#variant, fen);
    this.#keepFrame();
  }

  #keepFrame() {
    const ply = this.#moves.length;
    if (FRAME * ply === this.#frames.length) {
      const grown = new Int32Array(2 * this.#frames.length);
      grown.set(this.#frames);
      this.#frames = grown;
    }
    this.#core.desk.save(this.#frames, ply);
    this.#core.desk.user = this.#frames;
  }
}

/** @type {(call: Call, wasm: object) => (start?: string | GameInput | PdnInput) => Game} */
export function gamesOn(call, wasm) {
  /** @type {Core | undefined} */
  let core;
  return (start) => {
    if (!core) {
      const { limits, variants } = unwrap(call({ op: 'info' }));
      const starts = new Map(variants.map(({ name, fen }) => [name, fen]));
      core = { call, desk: new Desk(wasm), mostPlies: limits.plies, starts };
    }
    return new Game(core, start);
  };
}
