/** @import { Damier } from '../../wasm/damier.js' */
/** @import { End, GameInput, HistoryEntry, MoveInput, Setup, Side, State } from '../../wasm/types.js' */
import { unwrap } from '../../wasm/error.js';

/** @typedef {{ text: string, path: number[], captures: number[], promotes?: boolean }} Played */
/** @typedef {{ fen: string, moves: (string | Setup)[], end?: End }} GameRecord */

/** @type {(entry: HistoryEntry) => string | Setup} */
const stored = (entry) => ('setup' in entry ? { setup: entry.setup } : entry.text);

/** A game's moves and those taken back. Every change goes through the core first, or not at all. */
export class Timeline {
  /** @type {HistoryEntry[]} */
  history = [];
  /** @type {HistoryEntry[]} the next one first */
  undone = [];
  /** @type {WeakMap<HistoryEntry, Played>} how an entry was really played, where the core does not keep it */
  #played = new WeakMap();
  #damier;

  /**
   * @param {Damier} damier
   * @param {GameInput} game
   */
  constructor(damier, { fen, moves, end }) {
    this.#damier = damier;
    this.fen = unwrap(damier.call({ op: 'state', fen })).fen;
    this.end = end;
    /** @type {State} */
    this.state = this.#ask({ moves, end, history: true });
    this.history = this.state.history ?? [];
  }

  /** @returns {GameRecord} */
  get record() {
    const { fen, end } = this;
    return { fen, moves: this.history.map(stored), ...(end ? { end } : {}) };
  }

  /** The moves taken back, in the form of the record's. */
  get future() {
    return this.undone.map(stored);
  }

  /** Moves that do not follow from the position are dropped: the game is whole without them. */
  set future(moves) {
    const { fen, moves: played } = this.record;
    const request = { fen, moves: [...played, ...moves], history: true };
    const reply = this.#damier.call({ op: 'state', ...request });
    this.undone = reply.ok ? (reply.history ?? []).slice(played.length) : [];
  }

  /** How each irregular move looked on the board, which its setup does not tell. */
  get irregular() {
    return [...this.history, ...this.undone].flatMap((entry, index) => {
      const played = 'setup' in entry && this.#played.get(entry);
      return played ? [{ ply: index + 1, path: played.path, removed: played.captures }] : [];
    });
  }

  /** @type {(ply: number) => string} the position once so many plies are played */
  fenAt = (ply) =>
    (this.history[ply - 1] ?? this.undone[ply - 1 - this.history.length])?.fen ?? this.fen;

  /** @type {(ply: number) => Side} */
  turnAt = (ply) => (this.fenAt(ply).startsWith('W') ? 'white' : 'black');

  /**
   * The move that led to a position; null at the start and after a plain setup.
   * @type {(ply: number) => Played | null}
   */
  moveAt(ply) {
    const entry = this.history[ply - 1];
    if (!entry) return null;
    return this.#played.get(entry) ?? ('setup' in entry ? null : entry);
  }

  /**
   * The core's answer to a move, which is not played.
   * @param {MoveInput} move
   */
  test(move) {
    return this.#damier.call({ op: 'state', fen: this.state.fen, moves: [move], history: true });
  }

  /**
   * @param {MoveInput} move
   * @param {Played} [played] the route that was entered, or the irregular move behind a setup
   */
  push(move, played) {
    const [entry] = unwrap(this.test(move)).history ?? [];
    this.#become([...this.history, entry]);
    this.undone = [];
    if (played) this.showAs(played);
  }

  /** @param {Played} played what an entry, by default the last, looked like on the board */
  showAs(played, ply = this.history.length) {
    const entry = this.history[ply - 1] ?? this.undone[ply - 1 - this.history.length];
    if (entry) this.#played.set(entry, played);
  }

  /** Goes back or forward, keeping what comes after. @param {number} ply */
  seek(ply) {
    const all = [...this.history, ...this.undone];
    this.#become(all.slice(0, ply));
    this.undone = all.slice(ply);
  }

  /**
   * The last turn of one of some sides. An ending by the players is taken back by itself.
   * @type {(sides: Side[]) => number | undefined}
   */
  previousTurn(sides) {
    if (this.end) return this.history.length;
    return [...this.history.keys()].reverse().find((ply) => sides.includes(this.turnAt(ply)));
  }

  /** The next turn of one of some sides, or else as far as the game went. @param {Side[]} sides */
  nextTurn(sides) {
    const last = this.history.length + this.undone.length;
    let ply = this.history.length + 1;
    while (ply < last && !sides.includes(this.turnAt(ply))) ply++;
    return ply;
  }

  /** @param {End} end */
  finish(end) {
    this.#become(this.history, end);
    this.undone = [];
  }

  /** @type {(history: HistoryEntry[], end?: End) => void} */
  #become(history, end) {
    this.state = { ...this.#ask({ moves: history.map(stored), end }), history };
    this.history = history;
    this.end = end;
  }

  /** @param {GameInput & { history?: boolean }} request */
  #ask(request) {
    return unwrap(this.#damier.call({ op: 'state', fen: this.fen, routes: true, ...request }));
  }
}
