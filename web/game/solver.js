/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Move, MoveInput, Side } from '../../wasm/types.js' */
/** @import { GameController } from './controller.js' */
import { unwrap } from '../../wasm/error.js';
import en from '../i18n/en/solver.js';
import fr from '../i18n/fr/solver.js';
import nl from '../i18n/nl/solver.js';

export const SOLVER_WORDS = { fr, en, nl };

/** @typedef {Move & { fen: string }} Ply a move and the position after it */
/** @typedef {{ kind: 'right' | 'wrong' | 'piece' | 'move' | 'solved' | 'revealed', move: Move }} News */
/**
 * @typedef {object} Problem
 * @property {string} [fen]
 * @property {readonly MoveInput[]} [moves] played before the solver's first turn
 * @property {readonly (readonly MoveInput[])[]} lines the right answers, with the replies
 */

const REPLY_MS = 300;
const REVEAL_MS = 550;
const TAKE_BACK_MS = 800;
const MOST_PUNISHING_PLIES = 4;

/** @type {Partial<Record<News['kind'], 'refusal' | 'success'>>} */
const TONES = { wrong: 'refusal', solved: 'success' };

/**
 * An arrow for a step, a numbered route for a capture.
 * @type {(move: Move) => import('../board/overlay.js').Annotations}
 */
export const showMove = (move) =>
  move.captures.length > 0 ? { arrows: [], routes: [move] } : { arrows: [move], routes: [] };

/**
 * Has a player find a line of play, and answers for the opponent. A wrong move is followed by the
 * captures that it forces, then taken back. Events: `change`, `mistake`, `solved`.
 */
export class Solver extends EventTarget {
  /** @type {'solving' | 'waiting' | 'solved' | 'revealed'} */
  status = 'waiting';
  /** @type {Side} */
  side = 'white';
  mistakes = 0;
  hints = 0;
  /** @type {Problem} */
  #problem = { lines: [] };
  /** @type {Ply[][]} the lines that fit what has been played */
  #lines = [];
  #played = 0;
  #hintsThisTurn = 0;
  /** @type {News | null} */
  #news = null;
  /** Aborted when what is being played out no longer matters. */
  #sequence = new AbortController();
  #damier;
  #game;
  #sounds;
  #tell;

  /**
   * @param {object} parts
   * @param {Damier} parts.damier
   * @param {GameController} parts.game
   * @param {import('./sounds.js').Sounds} [parts.sounds]
   * @param {(news: News) => string} [parts.tell] other words than a puzzle's
   */
  constructor({ damier, game, sounds, tell }) {
    super();
    this.#damier = damier;
    this.#game = game;
    this.#sounds = sounds;
    this.#tell = tell ?? ((/** @type {News} */ { kind, move }) => this.#words.news[kind](move));
    game.addEventListener('change', () => this.#emit('change'));
    game.addEventListener('move', (event) => {
      const { move, fen, human } = /** @type {CustomEvent} */ (event).detail;
      if (human && this.status === 'solving') this.#consider({ ...move, fen });
    });
  }

  /** @returns {{ text: string, tone: 'info' | 'refusal' | 'error' | 'success' } | null} */
  get message() {
    const news = this.#news;
    const text = news && this.#tell(news);
    return this.#game.message ?? (text ? { text, tone: TONES[news.kind] ?? 'info' } : null);
  }

  /** @returns {Ply | undefined} the next move of the solution */
  get expected() {
    return this.#lines[0]?.[this.#played];
  }

  get #words() {
    return SOLVER_WORDS[this.#game.board.options.language];
  }

  /**
   * Throws the core's error, and changes nothing, if a line is not legal.
   * @param {Problem} problem
   */
  start(problem) {
    const { fen, turn } = unwrap(
      this.#damier.call({ op: 'state', fen: problem.fen, moves: problem.moves }),
    );
    this.#lines = problem.lines.map((moves) => {
      const { history } = unwrap(this.#damier.call({ op: 'state', fen, moves, history: true }));
      return /** @type {Ply[]} */ (history);
    });
    this.#problem = problem;
    this.side = turn;
    this.#played = this.mistakes = this.hints = this.#hintsThisTurn = 0;
    this.stop();
    this.#resume(true);
  }

  restart() {
    this.start(this.#problem);
  }

  /** Drops whatever was still to be played, and no longer judges the game's moves. */
  stop() {
    this.#interrupt();
    this.#news = null;
  }

  /** Shows the piece to play; asked again, its move. */
  hint() {
    const move = this.expected;
    if (this.status !== 'solving' || !move) return;
    this.hints++;
    const whole = this.#hintsThisTurn++ > 0;
    this.#game.view(null);
    this.#report({ kind: whole ? 'move' : 'piece', move });
    this.#game.board.set({
      explanation: whole ? showMove(move) : { marks: [{ square: move.from, kind: 'ring' }] },
    });
  }

  /** Plays the rest of the solution. */
  async reveal() {
    if (this.status === 'solved' || this.status === 'revealed' || !this.expected) return;
    const [line] = this.#lines;
    const signal = this.#interrupt();
    this.status = 'revealed';
    this.#setUp({ white: 'script', black: 'script' });
    this.#report({ kind: 'revealed', move: line[0] });
    for (const ply of line.slice(this.#played)) {
      if (!(await this.#play(ply, REVEAL_MS, signal))) return;
    }
  }

  /** @param {Ply} ply */
  #consider(ply) {
    const signal = this.#interrupt();
    this.#game.setPlayers({ [this.side]: 'script' });
    return this.#follow(ply) ? this.#answer(ply, signal) : this.#refute(ply, signal);
  }

  /** Moves on along the lines that have this ply, if there is any. @param {Ply} ply */
  #follow({ fen }) {
    const fitting = this.#lines.filter((line) => line[this.#played]?.fen === fen);
    if (fitting.length === 0) return false;
    this.#lines = fitting;
    this.#played++;
    this.#hintsThisTurn = 0;
    return true;
  }

  /** @type {(move: Ply, signal: AbortSignal) => Promise<void>} */
  async #answer(move, signal) {
    const reply = this.expected;
    this.#news = null;
    if (reply) {
      if (this.#lines[0].length > this.#played + 1) this.#report({ kind: 'right', move });
      if (!(await this.#play(reply, REPLY_MS, signal))) return;
      this.#follow(reply);
    }
    if (this.expected) {
      this.status = 'solving';
      return this.#game.setPlayers({ [this.side]: 'human' });
    }
    this.status = 'solved';
    this.#report({ kind: 'solved', move });
    // The end of a game has its own tune.
    if (this.#game.state.legal.length > 0)
      this.#game.settled().then(() => this.#sounds?.play('success'));
    this.#emit('solved', { mistakes: this.mistakes });
  }

  /** @type {(move: Ply, signal: AbortSignal) => Promise<void>} */
  async #refute(move, signal) {
    this.mistakes++;
    this.#sounds?.play('refusal');
    this.#report({ kind: 'wrong', move });
    this.#emit('mistake', { move });
    for (let ply = 0; ply < MOST_PUNISHING_PLIES; ply++) {
      const capture = forcedCapture(this.#game.state.legal);
      if (!capture) break;
      if (!(await this.#play(capture, REPLY_MS, signal))) return;
    }
    if (!(await this.#pause(TAKE_BACK_MS, signal))) return;
    this.#game.board.announce(this.#words.takenBack);
    this.#resume();
  }

  /** Hands the player the position that the right moves have reached. */
  #resume(animate = false) {
    this.status = 'solving';
    this.#setUp({ white: 'script', black: 'script', [this.side]: 'human' }, animate);
  }

  /** @type {(players: import('./controller.js').Players, animate?: boolean) => void} */
  #setUp(players, animate) {
    const { fen, moves = [] } = this.#problem;
    const found = this.#lines[0]?.slice(0, this.#played).map(({ text }) => text) ?? [];
    this.#game.start({ fen, moves: [...moves, ...found] }, { players, animate, endless: true });
  }

  #interrupt() {
    this.status = 'waiting';
    this.#sequence.abort();
    this.#sequence = new AbortController();
    return this.#sequence.signal;
  }

  /** @type {(ms: number, signal: AbortSignal) => Promise<boolean>} whether to go on */
  async #pause(ms, signal) {
    await this.#game.settled();
    await new Promise((resolve) => setTimeout(resolve, ms));
    return !signal.aborted;
  }

  /** @type {(move: Move, delay: number, signal: AbortSignal) => Promise<boolean>} whether to go on */
  async #play({ text }, delay, signal) {
    if (await this.#pause(delay, signal)) this.#game.play(text);
    return !signal.aborted;
  }

  /** @param {News} news */
  #report(news) {
    this.#news = news;
    this.#game.say('');
    this.#game.board.announce(this.#tell(news));
  }

  /** @type {(type: string, detail?: object) => void} */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/**
 * The capture that is due, if there is no choice of victims.
 * @type {(legal: readonly Move[]) => Move | undefined}
 */
function forcedCapture(legal) {
  const victims = new Set(legal.map(({ captures }) => String(captures)));
  return victims.size === 1 && legal[0].captures.length > 0 ? legal[0] : undefined;
}
