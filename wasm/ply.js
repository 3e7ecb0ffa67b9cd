/** @import { Call, End, GameInput, HistoryEntry, Move, MoveInput, PdnMove, Setup, Side, State, Variant } from './types.js' */
import { DamierError, unwrap } from './error.js';
import { VARIANTS } from './variants.js';

/**
 * How a move looked on the board, where the core's word for it does not tell: the route that was
 * entered, or the irregular move behind a setup.
 * @typedef {{ text: string, path: number[], captures: number[], promotes?: boolean, claimable?: boolean }} Seen
 */

const FEWEST_RECENT_PLIES = 50;
/** No variant waits for a position to stand more often than this and once more. */
const RECURRENCES = 3;

/** @type {(fen: string) => Side} */
const turnOf = (fen) => (fen.startsWith('W') ? 'white' : 'black');

/**
 * A position of a game, with the move or the setup that led to it. A game is a tree of these, and
 * nothing else in the page asks the core about a game.
 */
export class Ply {
  /** @type {Ply[]} the first continues the line, the others are its variations */
  children = [];
  /** At the root, the game's own. */
  comment = '';
  commentBefore = '';
  /** @type {number[]} */
  nags = [];
  /** @type {Seen | undefined} */
  seen;
  /** @type {State | undefined} */
  #state;
  #core;

  /**
   * @param {{ call: Call, limits: Record<string, number>, variant: Variant }} core
   * @param {Ply | null} parent
   * @param {HistoryEntry} entry
   */
  constructor(core, parent, { fen, ...move }) {
    this.#core = core;
    this.parent = parent;
    this.fen = fen;
    /** @type {Move | null} null at the root and after a setup */
    this.move = 'setup' in move ? null : move;
    /** @type {Side} who is to move here */
    this.turn = turnOf(fen);
    /** @type {Side} who has just moved */
    this.side = parent?.turn ?? this.turn;
    /** @type {number} how many plies lead here */
    this.index = parent ? parent.index + 1 : 0;
    /** @type {number} of the move, as it is written */
    this.number = parent?.nextNumber ?? 1;
  }

  /** Throws the core's error if the position is not legal. @type {(call: Call, fen?: string, number?: number, variant?: Variant) => Ply} */
  static first(call, fen, number = 1, variant) {
    const start = unwrap(call({ op: 'state', variant, fen })).fen;
    const { limits } = unwrap(call({ op: 'info' }));
    const core = { call, limits, variant: variant ?? 'international' };
    return Object.assign(new Ply(core, null, { setup: start, fen: start }), { number });
  }

  get variant() {
    return this.#core.variant;
  }

  get limits() {
    return this.#core.limits;
  }

  get nextNumber() {
    const first = turnOf(VARIANTS[this.variant].fen);
    return this.number + Number(this.side !== first && this.turn === first);
  }

  /** @returns {string | Setup} */
  get input() {
    return this.move?.text ?? { setup: this.fen };
  }

  /** The game from its first position to this one. */
  get game() {
    return this.#lastPlies(Infinity);
  }

  /** As much of the game as bears on what may follow. */
  get recent() {
    return this.#lastPlies(this.#recentPlies);
  }

  /** @returns {State} with the routes and traits of the legal moves */
  get state() {
    if (this.#state) return this.#state;
    const state = this.ask({ routes: true, traits: true });
    const [earliest] = this.path(this.#recentPlies);
    if (earliest.parent) {
      state.captured.white += earliest.state.captured.white;
      state.captured.black += earliest.state.captured.black;
    }
    return (this.#state = state);
  }

  /** The plies that lead here, this one last. @param {number} [most] how far back to go */
  path(most = Infinity) {
    /** @type {Ply[]} */
    const path = [this];
    for (let ply = this.parent; ply && path.length <= most; ply = ply.parent) path.push(ply);
    return path.reverse();
  }

  /** This ply and the main continuation after it. */
  line() {
    /** @type {Ply[]} */
    const line = [this];
    for (let ply = this.children[0]; ply; ply = ply.children[0]) line.push(ply);
    return line;
  }

  /**
   * The plies that some moves lead to, with their notes; they are not yet in the tree.
   * Throws the core's error if one cannot be played.
   * @param {readonly (MoveInput | PdnMove)[]} moves
   */
  follow(moves) {
    const { call, limits } = this.#core;
    if (this.index + moves.length > limits.plies) {
      const message = `a game may have ${limits.plies} plies at most`;
      throw new DamierError({ code: 'too-large', message });
    }
    const request = { ...this.#start, moves: withoutVariations(moves), history: true };
    const { history = [] } = unwrap(call({ op: 'state', ...request }));
    /** @type {Ply} */
    let last = this;
    return history.map((entry, index) => {
      last = new Ply(this.#core, last, entry);
      const move = moves[index];
      const { comment = '', commentBefore = '', nags = [] } = hasNotes(move) ? move : {};
      return Object.assign(last, { comment, commentBefore, nags: [...nags] });
    });
  }

  /**
   * What the core says of this position.
   * @param {GameInput & { routes?: boolean, traits?: boolean }} [request]
   */
  ask(request) {
    return unwrap(this.#core.call({ op: 'state', ...this.recent, ...request }));
  }

  /** Throws the core's error if the players may not end the game so. @param {End} end */
  endedBy(end) {
    // A count of the captures needs them all.
    return this.ask({ ...this.game, end, routes: true, traits: true });
  }

  /** Rules on a turn at the table. @param {{ path: number[], removed: number[], touched?: number }} attempt */
  judge(attempt) {
    return unwrap(this.#core.call({ op: 'judge', ...this.#start, ...attempt }));
  }

  /** An engine's line from here, cut where its point is made. @type {(pv: string[]) => import('./types.js').PlayOut} */
  playOut(pv) {
    return this.askInner('_playOut', { ...this.#start, pv });
  }

  /** An operation that is no part of the public API. @type {(op: string, request: object) => any} */
  askInner(op, request) {
    return unwrap(this.#core.call(/** @type {any} */ ({ op, ...request })));
  }

  /** A game that begins here. */
  get #start() {
    const { variant, fen } = this;
    return variant === 'international' ? { fen } : { variant, fen };
  }

  /** Older moves bear on no draw. The core is not told of them, so a long game is no slower. */
  get #recentPlies() {
    const { countedPlies } = VARIANTS[this.variant];
    let plies = Math.max(FEWEST_RECENT_PLIES, countedPlies);
    if (countedPlies) return plies;
    // Where no count ends the game, this position may have stood at any time since the last capture.
    /** @type {Ply} */
    let ply = this;
    for (let found = 0; found < RECURRENCES && ply.parent && ply.move?.captures.length === 0;) {
      ply = ply.parent;
      if (ply.fen !== this.fen) continue;
      found++;
      plies = Math.max(plies, this.index - ply.index);
    }
    return plies;
  }

  /** @param {number} most */
  #lastPlies(most) {
    const [first, ...played] = this.path(most);
    return { ...first.#start, moves: played.map(({ input }) => input) };
  }
}

/** @type {(move: MoveInput | PdnMove) => move is PdnMove} */
export const hasNotes = (move) => typeof move === 'object' && move !== null;

/** The core has no use for them in a line that it plays. @param {readonly (MoveInput | PdnMove)[]} moves */
export const withoutVariations = (moves) =>
  /** @type {MoveInput[]} */ (
    moves.map((move) => (hasNotes(move) ? { ...move, variations: undefined } : move))
  );
