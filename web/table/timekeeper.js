/** @import { TimeControl, Times } from './clock.js' */
/** @import { TableEvent } from './events.js' */
/** @import { Table } from './table.js' */
import { Clock } from './clock.js';

/** A crash gives back no more time than this. */
const SAVE_EVERY_SECONDS = 5;

/**
 * Owns the clocks of a game, and ends it when one runs out. They start with the first move, and
 * run only while the player to move is free to play.
 */
export class Timekeeper {
  #table;
  #listeners;
  #listening = new AbortController();
  #watching;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Stopped by the players, or because the game was left. Only a person starts the clocks again. */
  #paused;

  /**
   * @param {Table} table
   * @param {{ options: TimeControl, times?: Times }} saved
   * @param {boolean} watching another tab has the game
   * @param {{ onTick: () => void, onSave: () => void }} listeners
   */
  constructor(table, { options, times }, watching, listeners) {
    this.clock = new Clock(options, times);
    this.#table = table;
    this.#listeners = listeners;
    this.#paused = table.ply.index > 0;
    this.#watching = watching;
    this.clock.follow(table.ply.index, table.ply.turn);
    table.on('change', () => this.#schedule(), this.#listening.signal);
    this.#schedule();
  }

  get #underWay() {
    return this.#table.ply.index > 0 && !this.#table.state.outcome;
  }

  get paused() {
    return this.#paused && this.#underWay;
  }

  pause() {
    if (this.clock.running) this.#setPaused(true);
  }

  resume() {
    this.#setPaused(false);
  }

  /** @param {TableEvent} event */
  follow(event) {
    const { clock } = this;
    const { index, turn } = this.#table.ply;
    if (event.type === 'move' && event.human) this.#paused = false;
    if (event.type === 'ruling' && !event.stands) clock.retract(index, turn);
    if (event.type === 'undo' && event.end?.reason === 'time') clock.rewind(index, turn);
    if (event.type === 'redo') clock.redo(index, turn);
    clock.follow(index, turn);
    this.#schedule();
  }

  stop() {
    this.#listening.abort();
    clearTimeout(this.#timer);
    this.clock.run(null);
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#schedule();
    this.#listeners.onSave();
    this.#listeners.onTick();
  }

  #schedule() {
    clearTimeout(this.#timer);
    const { ply, tree, failure, awaited, humanToMove } = this.#table;
    const { index, turn } = ply;
    if (tree.end?.reason === 'time') this.clock.runOut(turn);
    // The wait for an engine that never answered is nobody's thinking time.
    else if (failure && !humanToMove) this.clock.rewind(index, turn);
    const halted = this.#paused || this.#watching || failure !== null || awaited === 'claim';
    const running = this.#underWay && !halted;
    this.clock.run(running ? turn : null);
    if (running) this.#timer = setTimeout(() => this.#tick(), (this.clock.left(turn) % 1000) + 1);
  }

  #tick() {
    const { ply, sides } = this.#table;
    const seconds = Math.ceil(this.clock.left(ply.turn) / 1000);
    // The computer never loses on time: that would only measure the device and the network.
    if (seconds === 0 && sides.includes(ply.turn)) return this.#table.end('time', ply.turn);
    if (seconds > 0) this.#schedule();
    if (seconds % SAVE_EVERY_SECONDS === 0) this.#listeners.onSave();
    this.#listeners.onTick();
  }
}
