// The other side of game.c: the core's moves of one position, without JSON.
/** @import { Move, Outcome, Variant } from './types.js' */
import { DamierError } from './error.js';
import { VARIANTS } from './variants.js';

/** A position with its draw counts takes so many words. */
export const FRAME = 10;
/** Where the other fields of game.c's `Desk` lie, in words. */
const [EARLIER, COUNT, STEPS, BYTES] = [10, 11, 12, 268];
const MOST_BYTES = 255;

const NAMES = Object.keys(VARIANTS);
const outOfMemory = () => new DamierError({ code: 'out-of-memory', message: 'out of memory' });

/** @type {(move: Move) => Move} */
export const copyOf = ({ text, from, to, path, captures, promotes }) =>
  captures.length === 0
    ? { text, from, to, path: [from, to], captures: [], promotes }
    : { text, from, to, path: path.slice(), captures: captures.slice(), promotes };

/** All games share it, and each puts its own frame on it unless that is still there. */
export class Desk {
  /** The frames whose last one is on it. @type {object | undefined} */
  user;
  #wasm;
  #at;
  #words = new Int32Array();
  #bytes = new Uint8Array();
  /** Views of the first bytes, by their length. @type {Uint8Array[]} */
  #texts = [];
  #decoder = new TextDecoder();
  /** By variant, the quiet moves met so far: they are the same in every position. @type {Map<number, Move>[]} */
  #quiet = NAMES.map(() => new Map());
  #steps = this.#quiet[0];
  /** The legal moves, once asked for. They must not be changed. @type {Move[] | undefined} */
  #legal;

  /** @param {any} wasm the exports of a module that has game.c */
  constructor(wasm) {
    this.#wasm = wasm;
    this.#at = wasm.game_desk() >>> 2;
  }

  /** Growing the memory detaches the old views. */
  #memory() {
    if (this.#words.length === 0) {
      const { buffer } = this.#wasm.memory;
      this.#words = new Int32Array(buffer);
      this.#bytes = new Uint8Array(buffer, 4 * (this.#at + BYTES), MOST_BYTES);
      this.#texts = [];
    }
    return this.#words;
  }

  /** @param {number} length */
  #text(length) {
    this.#memory();
    return this.#decoder.decode((this.#texts[length] ??= this.#bytes.subarray(0, length)));
  }

  /** @type {(variant: Variant, fen: string) => void} the FEN as the core writes it */
  setUp(variant, fen) {
    this.#memory();
    for (let at = 0; at < fen.length; at++) this.#bytes[at] = fen.charCodeAt(at);
    this.#bytes[fen.length] = 0;
    this.#wasm.game_set_up(NAMES.indexOf(variant));
    [this.#steps, this.#legal] = [this.#quiet[NAMES.indexOf(variant)], undefined];
  }

  /** @type {(variant: Variant, frames: Int32Array, ply: number) => void} */
  load(variant, frames, ply) {
    const words = this.#memory();
    for (let word = 0; word < FRAME; word++) words[this.#at + word] = frames[FRAME * ply + word];
    this.#wasm.game_list();
    [this.#steps, this.#legal] = [this.#quiet[NAMES.indexOf(variant)], undefined];
  }

  /** @type {(frames: Int32Array, ply: number) => void} */
  save(frames, ply) {
    const words = this.#memory();
    for (let word = 0; word < FRAME; word++) frames[FRAME * ply + word] = words[this.#at + word];
  }

  /** Gives the FEN after it. @param {number} index in `legal` */
  play(index) {
    this.#legal = undefined;
    return this.#text(this.#wasm.game_play(index));
  }

  get legal() {
    if (this.#legal) return this.#legal;
    const words = this.#memory();
    const count = words[this.#at + COUNT];
    if (count < 0)
      throw new DamierError({ code: 'too-large', message: 'there are too many legal moves' });
    const legal = new Array(count);
    for (let index = 0; index < count; index++) {
      const step = words[this.#at + STEPS + index];
      legal[index] = (step && this.#steps.get(step)) || this.#describe(index, step);
    }
    return (this.#legal = legal);
  }

  /** @type {(index: number, step: number) => Move} */
  #describe(index, step) {
    this.#wasm.game_describe(index);
    const bytes = this.#bytes;
    let at = 1;
    const list = () => {
      const numbers = [];
      for (let left = bytes[at++]; left > 0; left--) numbers.push(bytes[at++]);
      return numbers;
    };
    const [path, captures, text] = [list(), list(), String.fromCharCode(...list())];
    const [from, to] = [path[0], path[path.length - 1]];
    const move = { text, from, to, path, captures, promotes: bytes[0] === 1 };
    if (step) this.#steps.set(step, move);
    return move;
  }

  /** @type {(frames: Int32Array, ply: number) => Outcome | null} the frame of that ply must be on the desk */
  outcome(frames, ply) {
    const earlier = this.#memory()[this.#at + EARLIER];
    if (earlier > 0) {
      const room = this.#wasm.game_room() >>> 2;
      if (!room) throw outOfMemory();
      this.#memory().set(frames.subarray(FRAME * (ply - earlier), FRAME * ply), room);
    }
    const length = this.#wasm.game_outcome();
    if (length < 0) throw outOfMemory();
    return length === 0 ? null : JSON.parse(this.#text(length));
  }
}
