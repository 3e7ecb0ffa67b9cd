/** @import { Side } from '../../wasm/types.js' */
import { opposite } from '../board/geometry.js';

/** @typedef {{ minutes: number, increment: number }} TimeControl */
/**
 * @typedef {object} Times in milliseconds
 * @property {Record<Side, number>} left
 * @property {number[]} log what the mover had left after each ply
 * @property {{ left: Record<Side, number>, log: number[] }} [undone] both clocks before Undo, and the log of the plies that it took
 */

/** Two clocks with an increment. It measures time and sets no timer. */
export class Clock {
  #initial;
  #increment;
  #now;
  #left;
  #log;
  #undone;
  #since = 0;
  /** @type {Side | null} */
  #running = null;

  /**
   * @param {TimeControl} control
   * @param {Times} [times] as saved
   * @param {() => number} [now]
   */
  constructor({ minutes, increment }, times, now = () => performance.now()) {
    this.#initial = minutes * 60_000;
    this.#increment = increment * 1000;
    this.#now = now;
    this.#left = { white: this.#initial, black: this.#initial, ...times?.left };
    this.#log = [...(times?.log ?? [])];
    this.#undone = times?.undone;
  }

  get running() {
    return this.#running;
  }

  /** @param {Side} side */
  left(side) {
    const spent = side === this.#running ? this.#now() - this.#since : 0;
    return Math.max(0, Math.round(this.#left[side] - spent));
  }

  /** @param {Side | null} side whose time runs from now on */
  run(side) {
    if (side === this.#running) return;
    if (this.#running) this.#left[this.#running] = this.left(this.#running);
    this.#running = side;
    this.#since = this.#now();
  }

  /**
   * Catches up with the game: new plies earn the increment, and undone ones give their time back.
   * @param {number} plies
   * @param {Side} turn
   */
  follow(plies, turn) {
    if (plies === this.#log.length) return;
    this.run(null);
    const { left = { ...this.#left }, log = [] } = this.#undone ?? {};
    const taken = this.#log.slice(plies);
    this.#undone = taken.length > 0 ? { left, log: [...taken, ...log] } : undefined;
    if (taken.length > 0) this.rewind(plies, turn);
    while (this.#log.length < plies) {
      const mover = (plies - this.#log.length) % 2 === 1 ? opposite(turn) : turn;
      this.#left[mover] += this.#increment;
      this.#log.push(this.#left[mover]);
    }
  }

  /** Redone plies cost what they first did. @type {(plies: number, turn: Side) => void} */
  redo(plies, turn) {
    if (!this.#undone || plies === this.#log.length) return this.follow(plies, turn);
    const { left, log } = this.#undone;
    const all = [...this.#log, ...log];
    this.#log = all;
    this.rewind(plies, turn);
    this.#undone = plies < all.length ? { left, log: all.slice(plies) } : undefined;
    if (!this.#undone) this.#left = { ...left };
  }

  /** A faulty turn is played again: its time stays spent, and its increment is not yet earned. @type {(plies: number, mover: Side) => void} */
  retract(plies, mover) {
    if (this.#log.length <= plies) return;
    this.run(null);
    this.#log.pop();
    this.#left[mover] -= this.#increment;
  }

  /** @param {Side} side */
  runOut(side) {
    this.run(null);
    this.#left[side] = 0;
  }

  /** Sets both clocks as they stood after `plies`. @type {(plies: number, turn: Side) => void} */
  rewind(plies, turn) {
    this.#running = null;
    this.#log = this.#log.slice(0, plies);
    this.#left[opposite(turn)] = this.#log[plies - 1] ?? this.#initial;
    this.#left[turn] = this.#log[plies - 2] ?? this.#initial;
  }

  /** @returns {Times} */
  toJSON() {
    const left = { white: this.left('white'), black: this.left('black') };
    return { left, log: [...this.#log], undone: this.#undone };
  }
}

/** `4:31`, or `0:04:31` with `hours`. Rounded up, so that 0:00 means that time is out. */
export function formatTime(/** @type {number} */ ms, hours = ms >= 3_600_000) {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ value) => String(value % 60).padStart(2, '0');
  return `${hours ? `${Math.floor(minutes / 60)}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}
