/** @import { Board } from '../../board/board.js' */
/** @import { Sounds } from '../../game/sounds.js' */
/** @import { Options, SavedGame } from '../storage/games.js' */
/** @import { Damier } from '../ui/screen.js' */
import { GameController } from '../../game/controller.js';
import { settings } from '../settings/settings.js';
import { currentGameId, watchGames } from '../storage/games.js';
import { reportFault } from '../storage/store.js';
import { notify } from '../ui/notices.js';
import { ruleOnFault } from './claims.js';
import { FIRST_GAME, newGame, other, playersOf } from './options.js';
import { Slot } from './slot.js';
import { Timekeeper } from './timekeeper.js';
import { words } from './words.js';

/** The game on the play screen: the controller, and around it the clocks and the saving. */
export class Match {
  #board;
  #onChange;
  #slot = new Slot();
  /** What never changes during the game, and the rest as it was when the game was opened. */
  #opened = newGame(FIRST_GAME);
  #position = '';
  #plies = 0;
  /** @type {number | undefined} */
  #touched;
  #drawSuggested = false;
  #viewing = false;
  #moment = new AbortController();
  #opening = false;
  /** @type {Timekeeper | undefined} */
  time;
  /** Another tab has the game: this one only watches. */
  elsewhere = false;
  /** The page's own remark, shown until a person moves. @type {(() => string) | undefined} */
  note;
  /** The computer is weighing an offer or a fault. */
  deciding = false;
  /** How to ask the computer again after it failed to decide. @type {(() => void) | undefined} */
  #again;

  /** @param {{ damier: Damier, board: Board, sounds: Sounds, onChange: () => void, signal: AbortSignal }} parts */
  constructor({ damier, board, sounds, onChange, signal }) {
    this.damier = damier;
    this.#board = board;
    this.#onChange = onChange;
    this.game = new GameController({ damier, board, sounds, language: settings().language });
    this.game.addEventListener('change', () => this.#opening || this.#follow(), { signal });
    watchGames(() => this.#slot.changedElsewhere && this.#watch(), signal);
    addEventListener('pagehide', () => this.time?.pause(), { signal });
    signal.addEventListener('abort', () => {
      this.time?.pause();
      this.#moment.abort();
      this.game.dispose();
    });
    const id = currentGameId();
    if (!id || !this.#load(new Slot(id))) this.#open(this.#opened, this.#slot);
  }

  get options() {
    return this.#opened.options;
  }

  /** Aborted as soon as the game moves on, so that no late answer applies to another position. */
  get moment() {
    return this.#moment.signal;
  }

  get failed() {
    return Boolean(this.game.failure || this.#again);
  }

  /** @returns {SavedGame} */
  get saved() {
    const { started, options, seed } = this.#opened;
    const { record, memory } = this.game;
    const times = this.time?.clock.toJSON();
    return {
      started,
      options,
      seed,
      game: record,
      ...(times && { times }),
      ...memory,
    };
  }

  /** Starts a game. The one before stays in the history. @param {Options} options */
  begin(options) {
    const previous = this.#slot;
    this.time?.pause();
    this.#open(newGame(options), new Slot());
    previous.discardIfEmpty();
    this.#save();
  }

  takeOver() {
    if (!this.#load(this.#slot)) this.#open(this.saved, new Slot());
    this.#save();
  }

  retry() {
    const again = this.#again;
    this.#again = undefined;
    this.game.resume();
    again?.();
    this.#follow();
  }

  /**
   * Shows a remark and has it read aloud.
   * @param {() => string} note in the language of the day
   * @param {() => void} [act] what it brings about, which is heard after it
   */
  remark(note, act) {
    this.#board.announce(note());
    act?.();
    this.note = note;
    this.#onChange();
  }

  /**
   * Has the computer think about something, and acts on it unless the game has moved on.
   * @template T
   * @param {(computer: import('./opponent.js').Computer) => Promise<T>} think
   * @param {(answer: T) => void} act
   */
  async consult(think, act) {
    const signal = this.moment;
    this.deciding = true;
    this.#onChange();
    try {
      const answer = await think({ damier: this.damier, side: other(this.options.side), signal });
      if (signal.aborted) return;
      this.deciding = false;
      act(answer);
    } catch {
      if (signal.aborted) return;
      this.deciding = false;
      this.#again = () => this.consult(think, act);
      this.#board.announce(words().status.engineFailed);
    }
    this.#follow();
  }

  /** @type {(slot: Slot, watching?: boolean) => boolean} */
  #load(slot, watching) {
    const saved = slot.read();
    if (!saved) return false;
    if (!this.damier.call({ op: 'state', ...saved.game }).ok) {
      reportFault('damaged');
      return false;
    }
    this.#open(saved, slot, watching);
    return true;
  }

  /** @type {(saved: SavedGame, slot: Slot, watching?: boolean) => void} */
  #open(saved, slot, watching = false) {
    const { options, seed, fault, touched, correcting, irregular, undone } = saved;
    this.#opening = true;
    try {
      if (watching) this.game.pause();
      this.game.start(saved.game, {
        players: playersOf(options),
        seed,
        table: options.table,
        fault,
        touched,
        correcting,
        irregular,
        undone,
      });
      if (!watching) this.game.resume();
    } finally {
      this.#opening = false;
    }
    this.#opened = saved;
    this.#slot = slot;
    this.elsewhere = watching;
    this.note = undefined;
    this.#drawSuggested = false;
    this.time?.stop();
    this.time = options.minutes
      ? new Timekeeper(this.game, saved, { onTick: this.#onChange, onSave: () => this.#save() })
      : undefined;
    this.#moveOn();
    this.#follow();
  }

  #watch() {
    const first = !this.elsewhere;
    if (this.#load(this.#slot, true) && first) this.#board.announce(words().status.elsewhere);
  }

  #describePosition() {
    const { record, state, fault } = this.game;
    return JSON.stringify([record.moves.length, state.fen, record.end, Boolean(fault)]);
  }

  #moveOn() {
    this.#position = this.#describePosition();
    this.#touched = this.game.memory.touched;
    this.#moment.abort();
    this.#moment = new AbortController();
    this.deciding = false;
    this.#again = undefined;
  }

  #follow() {
    const moved = this.#describePosition() !== this.#position;
    const { game, options } = this;
    if (moved) {
      this.#moveOn();
      // The computer's reply leaves a remark up: it comes too soon for it to have been read.
      const replied = options.opponent === 'computer' && this.#plies + 1 === game.history.length;
      if (!(replied && game.state.turn === options.side)) this.note = undefined;
    }
    this.#plies = game.history.length;
    this.time?.follow({ moved, halted: this.elsewhere || this.failed });
    const { touched } = game.memory;
    if (moved || touched !== this.#touched) this.#save();
    this.#touched = touched;
    this.#suggestDraw();
    // The board is locked from here on, which only the eye would notice.
    if (game.viewed !== null && !this.#viewing) this.#board.announce(words().status.viewing);
    this.#viewing = game.viewed !== null;
    const idle = !this.deciding && !this.failed && !this.elsewhere;
    if (game.fault && options.opponent === 'computer' && idle) ruleOnFault(this);
    this.#onChange();
  }

  /** The suggestion stays on show, but is read aloud only once. */
  #suggestDraw() {
    const { state, humanToMove } = this.game;
    if (!state.mayDeclareDraw || !humanToMove || this.#drawSuggested) return;
    this.#drawSuggested = true;
    this.#board.announce(words().status.mayDeclare);
  }

  #save() {
    if (!this.elsewhere && !this.#slot.write(this.saved)) {
      notify(words().status.forked, { kind: 'warning' });
    }
  }
}
