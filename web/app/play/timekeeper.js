/** @import { GameController } from '../../game/controller.js' */
/** @import { SavedGame } from '../storage/games.js' */
import { Clock } from './clock.js';

/** A crash gives back no more time than this. */
const SAVE_EVERY_SECONDS = 5;

/** Runs the clocks of a game, and ends it when one runs out. They start with the first move. */
export class Timekeeper {
  #game;
  #listeners;
  #halted = false;
  #flagged;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Stopped by the players, or because the game was left. A move starts the clocks again. */
  #paused;

  /**
   * @param {GameController} game
   * @param {SavedGame} saved
   * @param {{ onTick: () => void, onSave: () => void }} listeners
   */
  constructor(game, { options, times }, listeners) {
    this.clock = new Clock(options, times);
    this.#game = game;
    this.#listeners = listeners;
    this.#paused = game.history.length > 0;
    this.#flagged = game.record.end?.reason === 'time';
  }

  get #underWay() {
    return this.#game.history.length > 0 && !this.#game.state.outcome;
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

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#schedule();
    this.#listeners.onSave();
    this.#listeners.onTick();
  }

  /** @param {{ moved: boolean, halted: boolean }} news `halted`: play is held up by no fault of a player */
  follow({ moved, halted }) {
    const { history, state, record } = this.#game;
    this.#halted = halted;
    if (moved) this.#paused = false;
    this.clock.follow(history.length, state.turn);
    if (this.#flagged && !record.end) this.clock.rewind(history.length, state.turn);
    this.#flagged = record.end?.reason === 'time';
    this.#schedule();
  }

  stop() {
    clearTimeout(this.#timer);
    this.clock.run(null);
  }

  #schedule() {
    clearTimeout(this.#timer);
    const { turn } = this.#game.state;
    const running = this.#underWay && !this.#paused && !this.#halted;
    this.clock.run(running ? turn : null);
    if (running) this.#timer = setTimeout(() => this.#tick(), (this.clock.left(turn) % 1000) + 1);
  }

  #tick() {
    const { turn } = this.#game.state;
    const seconds = Math.ceil(this.clock.left(turn) / 1000);
    if (seconds === 0) {
      this.#game.end('time', turn);
      return;
    }
    this.#schedule();
    if (seconds % SAVE_EVERY_SECONDS === 0) this.#listeners.onSave();
    this.#listeners.onTick();
  }
}
