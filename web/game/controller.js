/** @import { Damier } from '../../wasm/damier.js' */
/** @import { EndReason, GameInput, Move, MoveInput, Side } from '../../wasm/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Language } from '../i18n/language.js' */
/** @import { Remark } from './explain.js' */
/** @import { Discipline, Ruling, Turn } from './referee.js' */
/** @import { Sounds } from './sounds.js' */
import { DamierError } from '../../wasm/error.js';
import { Computer } from './computer.js';
import { hintOf, notice, recallTouch } from './explain.js';
import { Presenter } from './presenter.js';
import { Referee } from './referee.js';
import { Timeline } from './timeline.js';

/** @typedef {'human' | 'script' | { level: number }} Player `script`: the caller plays for it */
/** @typedef {Partial<Record<Side, Player>>} Players */
/**
 * @typedef {object} StartOptions
 * @property {Players} [players]
 * @property {number} [seed]
 * @property {boolean} [table] the board lets mistakes happen
 * @property {boolean} [endless] play may go on past a draw
 * @property {boolean} [animate] show the last move being played
 */
/** @typedef {Discipline & { undone?: Timeline['future'] }} Memory what a record leaves out */

/** @type {Side[]} */
const SIDES = ['white', 'black'];

/**
 * A game on a board: the one controller of the page, the element, the lessons and the puzzles.
 * Events: `change`, `move`, `gameover`, `refusal`, `fault`, `step` (progress in entering a move).
 */
export class GameController extends EventTarget {
  /** @type {Record<Side, Player>} */
  players = { white: 'human', black: 'human' };
  #endless = false;
  #paused = false;
  #damier;
  #computer;
  #presenter;
  #referee;

  /** @param {{ damier: Damier, board: Board, language?: Language, sounds?: Sounds }} parts */
  constructor({ damier, board, language = board.options.language, sounds }) {
    super();
    this.board = board;
    this.timeline = new Timeline(damier, {});
    this.#damier = damier;
    this.#computer = new Computer(damier, () => this.#remark(notice('engineFailed', 'error')));
    this.#presenter = new Presenter(board, this.timeline, sounds);
    this.#referee = new Referee(damier, this.timeline);
    board.set({
      language,
      onMove: (move) => this.#commit({ input: move, played: move }),
      onTurn: (attempt) => this.#commit(this.#referee.judge(attempt)),
      onRefuse: ({ path, light }) => {
        // The core also reads a route with some of its landings left out.
        if (this.#upheld(this.#referee.checkStray(path, light))) this.#commit({ input: { path } });
      },
      onStep: (step) => {
        if (step.type === 'select') this.#presenter.picked(step.square);
        this.#referee.touched ??= board.hand.touched ?? undefined;
        this.#emit('step', step);
        this.#emit('change');
      },
    });
  }

  get record() {
    return this.timeline.record;
  }
  /** @returns {Memory} to be saved with the record, and given back to `start` */
  get memory() {
    return { ...this.#referee.discipline, ...(this.canRedo && { undone: this.timeline.future }) };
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
    return this.#computer.thinking;
  }
  get failure() {
    return this.#computer.failure;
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
    return this.#endless && !this.timeline.end ? legal.length === 0 : outcome !== null;
  }

  /**
   * Throws the core's error, and changes nothing, if the game is not a legal one.
   * @type {(game?: GameInput, options?: StartOptions & Memory) => void}
   */
  start(game = {}, { players, endless = false, seed, animate, undone, ...discipline } = {}) {
    this.timeline = this.#presenter.timeline = new Timeline(this.#damier, game);
    if (undone) this.timeline.future = undone;
    this.#referee = new Referee(this.#damier, this.timeline, discipline);
    this.players = { white: 'human', black: 'human', ...players };
    this.#endless = endless;
    this.#computer.seed = seed ?? Math.floor(Math.random() * 2 ** 30);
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
    return this.#commit({ input: move }, false) && this.settled().then(() => true);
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
    const { touched } = this.#referee;
    const attempt = { path: move.path, removed: move.captures, touched };
    return this.#commit(touched ? this.#referee.judge(attempt) : { input: move });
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
    if (!this.#presenter.view(ply)) return;
    this.#computer.dropAdvice();
    this.#show();
    if (!this.failure) this.#presenter.remark(null);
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
    const { regularMoves, touched } = this.#referee;
    if (regularMoves.length === 1) return this.suggest(regularMoves[0]);
    await this.#computer.advise(this.record, touched, (move) =>
      this.suggest(move ?? regularMoves[0]),
    );
  }

  /** @param {Move} move */
  suggest(move) {
    this.#computer.failure = null;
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
    this.#referee.correct();
    this.#jumped();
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
    this.#computer.reset();
    this.board.set({ moves: [] });
  }

  /** @type {(ply: number, news: 'undone' | 'redone') => void} */
  #seek(ply, news) {
    this.timeline.seek(ply);
    // Redone, a fault that could still be claimed would stand.
    if (this.fault) this.timeline.undone.pop();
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
    const { touched, lenient } = this.#referee;
    if (touched) this.#presenter.remark(recallTouch(touched, lenient ? [] : this.state.legal));
    else if (this.humanToMove && !lenient) this.#presenter.turnBegins();
    this.#proceed();
  }

  /** The move that a ruling allows; a refusal is explained instead. @param {Ruling} ruling */
  #upheld(ruling) {
    if ('entry' in ruling) return ruling.entry;
    this.#remark(ruling.remark);
    this.#emit('refusal', { reason: ruling.remark.reason, path: ruling.path });
    return null;
  }

  /** @type {(turn: Turn, human?: boolean) => boolean} false if the game can hold no more moves */
  #commit({ input, played, fault }, human = true) {
    const side = this.state.turn;
    try {
      this.timeline.push(input, played);
    } catch (error) {
      if (!(error instanceof DamierError && error.code === 'too-large')) throw error;
      this.#remark(notice('tooLong', 'refusal'));
      return false;
    }
    this.#referee.nextTurn(fault);
    const { state, history } = this;
    this.#presenter.moved({ human, humanNext: this.humanToMove, discreet: this.#referee.lenient });
    this.#proceed();
    const { fen, ...move } = history[history.length - 1];
    this.#emit('move', { move, fen, side, human });
    // A listener may have started another game.
    if (this.state !== state) return true;
    if (fault) this.#emit('fault', fault);
    else this.#reportEnd();
    return true;
  }

  #show() {
    const open = this.humanToMove && !this.#paused;
    const { lenient, moves, touched } = this.#referee;
    this.#presenter.show(lenient ? 'table' : 'moves', open ? moves : [], touched);
  }

  /** Drops every search of the past, and hands the turn to whoever has it now. */
  #proceed() {
    if (this.failure && this.message?.tone === 'error') this.#presenter.remark(null);
    this.#computer.reset();
    this.#show();
    const player = this.players[this.state.turn];
    if (typeof player === 'object' && !this.#over && !this.#paused && !this.fault) {
      this.#computer.reply(this.record, {
        level: player.level,
        notBefore: this.#presenter.breather(),
        onMove: (input) => this.#commit({ input }, false),
      });
    }
    this.#emit('change');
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
