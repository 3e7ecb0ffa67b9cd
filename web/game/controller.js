/** @import { Damier } from '../../wasm/damier.js' */
/** @import { EndReason, GameInput, Move, MoveInput, Side } from '../../wasm/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Language } from '../i18n/language.js' */
/** @import { Remark } from './explain.js' */
/** @import { PendingFault, Ruling } from './referee.js' */
/** @import { Sounds } from './sounds.js' */
import { explainTouchMove, hintOf, notice } from './explain.js';
import { Presenter } from './presenter.js';
import { asSeen, Referee } from './referee.js';
import { Thinker } from './thinker.js';
import { Timeline } from './timeline.js';

/** @typedef {'human' | 'script' | { level: number }} Player `script`: the caller plays for it */
/** @typedef {Partial<Record<Side, Player>>} Players */
/**
 * @typedef {object} StartOptions
 * @property {Players} [players]
 * @property {number} [seed]
 * @property {boolean} [table] the board lets mistakes happen
 * @property {PendingFault | null} [fault] restores one that was pending
 * @property {boolean} [endless] play may go on past a draw
 * @property {boolean} [animate] show the last move being played
 */

const HINT_NODES = 300_000;
/** @type {Side[]} */
const SIDES = ['white', 'black'];

/**
 * A game on a board: the one controller of the page, the element, the lessons and the puzzles.
 * Events: `change`, `move`, `gameover`, `refusal`, `fault`, `step` (progress in entering a move).
 */
export class GameController extends EventTarget {
  /** @type {Record<Side, Player>} */
  players = { white: 'human', black: 'human' };
  /** @type {Error | null} why the engine did not answer */
  failure = null;
  #options = { table: false, endless: false, seed: 0 };
  #paused = false;
  #damier;
  #opponent;
  #adviser;
  #presenter;
  #referee;

  /** @param {{ damier: Damier, board: Board, language?: Language, sounds?: Sounds }} parts */
  constructor({ damier, board, language = board.options.language, sounds }) {
    super();
    this.board = board;
    this.timeline = new Timeline(damier, {});
    this.#damier = damier;
    this.#opponent = new Thinker(damier);
    this.#adviser = new Thinker(damier);
    this.#presenter = new Presenter(board, this.timeline, sounds);
    this.#referee = new Referee(damier, this.timeline);
    board.set({
      language,
      onMove: (move) => this.#commit(move, { played: move }),
      onTurn: (attempt) => this.#judge(attempt),
      onRefuse: ({ path, light }) => {
        // The core also reads a route with some of its landings left out.
        if (this.#upheld(this.#referee.checkStray(path, light))) this.#commit({ path });
      },
      onStep: (step) => {
        if (step.type === 'select') this.#presenter.picked(step.square);
        this.#emit('step', step);
        this.#emit('change');
      },
    });
  }

  get record() {
    return this.timeline.record;
  }
  get state() {
    return this.timeline.state;
  }
  get history() {
    return this.timeline.history;
  }
  get viewed() {
    return this.#presenter.viewed;
  }
  get message() {
    return this.#presenter.message;
  }
  get fault() {
    return this.#referee.fault;
  }
  get thinking() {
    return this.#opponent.busy;
  }
  get hand() {
    return this.board.hand;
  }
  get canUndo() {
    return this.timeline.previousTurn(this.#humans) !== undefined;
  }
  get canRedo() {
    return this.timeline.undone.length > 0;
  }
  get humanToMove() {
    return this.#humans.includes(this.state.turn) && !this.#over;
  }
  get #humans() {
    return SIDES.filter((side) => this.players[side] === 'human');
  }
  get #over() {
    const { outcome, legal } = this.state;
    return this.#options.endless && !this.timeline.end ? legal.length === 0 : outcome !== null;
  }

  /**
   * Throws the core's error, and changes nothing, if the game is not a legal one.
   * @type {(game?: GameInput, options?: StartOptions) => void}
   */
  start(game = {}, { players, table = false, endless = false, seed, fault, animate } = {}) {
    this.timeline = this.#presenter.timeline = new Timeline(this.#damier, game);
    this.#referee = new Referee(this.#damier, this.timeline, fault);
    this.players = { white: 'human', black: 'human', ...players };
    this.#options = { table, endless, seed: seed ?? Math.floor(Math.random() * 2 ** 30) };
    this.#presenter.viewed = null;
    if (animate) this.#presenter.animate();
    this.#jumped();
  }

  /**
   * Plays for the side to move, whoever it is. A refused move is explained.
   * @type {(move: MoveInput) => Promise<boolean>} whether it was played, once it has been shown
   */
  async play(move) {
    if (this.#over || !this.#upheld(this.#referee.check(move))) return false;
    this.#commit(move, { human: false });
    return this.settled().then(() => true);
  }

  /** As `play`, for what a player has typed. @param {string} text */
  async enter(text) {
    if (!this.humanToMove || this.#paused) {
      this.#remark(notice(this.#over ? 'gameIsOver' : 'notYourTurn', 'refusal'));
      return false;
    }
    this.view(null);
    const move = this.#upheld(this.#referee.check(text));
    if (!move || 'setup' in move) return false;
    const { touched } = this.hand;
    if (touched) this.#judge({ path: move.path, removed: move.captures, touched });
    else this.#commit(move);
    return true;
  }

  undo() {
    const ply = this.timeline.previousTurn(this.#humans);
    if (ply !== undefined) this.#seek(ply, 'undone');
  }

  redo() {
    if (this.canRedo) this.#seek(this.timeline.nextTurn(this.#humans), 'redone');
  }

  /** Shows an earlier position, or with null the present one. @param {number | null} ply */
  view(ply) {
    const presenter = this.#presenter;
    const before = presenter.ply;
    presenter.viewed = ply === null || ply >= this.history.length ? null : Math.max(0, ply);
    if (presenter.ply === before) return;
    if (presenter.ply === before + 1) presenter.animate();
    this.#adviser.stop();
    this.#show();
    if (!this.failure) presenter.remark(null);
    this.#emit('change');
  }

  /** @type {(reason: EndReason, by?: Side) => void} */
  end(reason, by) {
    this.timeline.finish({ reason, ...(by ? { by } : {}) });
    this.#referee.nextTurn();
    this.#jumped();
    this.#reportEnd();
  }

  async hint() {
    if (!this.humanToMove) return;
    this.view(null);
    const { moves, correction } = this.#referee;
    if (moves.length === 1 || correction?.touched) return this.suggest(moves[0]);
    await this.#adviser.think(
      { ...this.record, nodes: HINT_NODES },
      { onMove: (move) => this.suggest(move), onFailure: (error) => this.#fail(error) },
    );
  }

  /** @param {Move} move */
  suggest(move) {
    this.failure = null;
    this.#remark(hintOf(move));
  }

  async replayLast() {
    this.#presenter.replay();
    this.#show();
    await this.settled();
  }

  /** @type {(text: string, tone?: Remark['tone']) => void} */
  say(text, tone) {
    this.#remark(text ? { tell: () => text, tone } : null);
  }
  settled() {
    return this.#presenter.animation;
  }
  adjust() {
    this.board.adjust();
  }
  endTurn() {
    this.board.endTurn();
  }

  letStand() {
    if (!this.fault) return;
    this.#referee.nextTurn();
    this.#proceed();
    this.#reportEnd();
  }

  /** Takes the faulty turn back. It must now be played legally. */
  correct() {
    if (!this.fault) return;
    const { touched } = this.fault.attempt;
    this.#referee.correct();
    this.#jumped();
    if (touched) this.#remark({ ...explainTouchMove(touched, this.state), tone: 'info' });
  }

  /** @param {Players} players */
  setPlayers(players) {
    this.players = { ...this.players, ...players };
    this.#proceed();
  }

  /** @param {Language} language */
  setLanguage(language) {
    if (language === this.board.options.language) return;
    this.board.set({ language });
    this.#emit('change');
  }

  /** Nobody moves until `resume`. */
  pause() {
    this.#paused = true;
    this.#proceed();
  }

  /** Also asks the engine again after a failure. */
  resume() {
    if (!this.#paused && !this.failure) return;
    this.#paused = false;
    this.#proceed();
  }

  dispose() {
    this.#paused = true;
    this.#opponent.stop();
    this.#adviser.stop();
    this.board.set({ moves: [] });
  }

  /** @type {(ply: number, news: 'undone' | 'redone') => void} */
  #seek(ply, news) {
    this.timeline.seek(ply);
    this.#referee.nextTurn();
    this.#presenter.announce(news);
    this.#jumped();
    this.#reportEnd();
  }

  /** The game has changed otherwise than by a move. */
  #jumped() {
    this.#presenter.viewed = null;
    this.#show();
    this.#presenter.remark(null);
    if (this.humanToMove && !this.#atTable) this.#presenter.turnBegins();
    this.#proceed();
  }

  get #atTable() {
    return this.#options.table && !this.#referee.correction;
  }

  /** The move that a ruling allows; a refusal is explained instead. @param {Ruling} ruling */
  #upheld(ruling) {
    if ('entry' in ruling) return ruling.entry;
    this.#remark(ruling.remark);
    this.#emit('refusal', { reason: ruling.remark.reason, path: ruling.path });
    return null;
  }

  /** @param {import('../board/hand.js').Attempt} attempt */
  #judge(attempt) {
    const fault = this.#referee.judge(attempt);
    if (fault) this.#commit({ setup: fault.fen }, { played: asSeen(attempt), fault });
    else this.#commit({ path: attempt.path }, { played: this.#referee.routeOf(attempt.path) });
  }

  /**
   * @param {MoveInput} input
   * @param {{ human?: boolean, played?: import('./timeline.js').Played, fault?: PendingFault }} [how]
   */
  #commit(input, { human = true, played, fault } = {}) {
    const side = this.state.turn;
    this.timeline.push(input, played);
    this.#referee.nextTurn(fault);
    const { state, history } = this;
    this.#presenter.moved({ human, humanNext: this.humanToMove, discreet: this.#atTable });
    this.#proceed();
    const { fen, ...move } = history[history.length - 1];
    this.#emit('move', { move, fen, side, human });
    // A listener may have started another game.
    if (this.state !== state) return;
    if (fault) this.#emit('fault', fault);
    else this.#reportEnd();
  }

  #show() {
    const open = this.humanToMove && !this.#paused;
    this.#presenter.show(this.#atTable ? 'table' : 'moves', open ? this.#referee.moves : []);
  }

  /** Drops every search of the past, and hands the turn to whoever has it now. */
  #proceed() {
    this.#opponent.stop();
    this.#adviser.stop();
    if (this.failure && this.message?.tone === 'error') this.#presenter.remark(null);
    this.failure = null;
    this.#show();
    const player = this.players[this.state.turn];
    if (typeof player === 'object' && !this.#over && !this.#paused && !this.fault) {
      const seed = this.#options.seed + this.history.length;
      const request = { ...this.record, level: player.level, seed };
      this.#opponent.think(request, {
        notBefore: this.#presenter.breather(),
        onMove: (move) => this.#commit(move, { human: false }),
        onFailure: (error) => this.#fail(error),
      });
    }
    this.#emit('change');
  }

  /** @param {Error} error */
  #fail(error) {
    this.failure = error;
    this.#remark(notice('engineFailed', 'error'));
  }

  #reportEnd() {
    const { outcome } = this.state;
    if (!outcome || !this.#over) return;
    this.#presenter.ended(outcome);
    this.#emit('gameover', outcome);
  }

  /** @param {Remark | null} remark */
  #remark(remark) {
    this.#presenter.remark(remark);
    this.#emit('change');
  }

  /** @type {(type: string, detail?: object) => void} */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
