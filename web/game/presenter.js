/** @import { Move, Outcome } from '../../wasm/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Remark } from './explain.js' */
/** @import { Sounds } from './sounds.js' */
/** @import { Timeline } from './timeline.js' */
import { prefersStillness } from '../board/animation.js';
import { describeMove } from '../board/describe.js';
import { describeDueCapture, surpriseOfMove, surpriseOfTurn } from './explain.js';
import { describeOutcome, GAME_WORDS } from './words.js';

const REPLAY_SLOWNESS = 3;
/** A reply that comes sooner is hard to follow. */
const REPLY_PAUSE_MS = 250;

/** All that a player sees and hears of a game: the board, one remark beside it, announcements. */
export class Presenter {
  /** @type {number | null} the ply on show, if it is not the last */
  viewed = null;
  animation = Promise.resolve();
  /** @type {Remark | null} */
  #remark = null;
  #board;
  #sounds;

  /**
   * @param {Board} board
   * @param {Timeline} timeline
   * @param {Sounds} [sounds]
   */
  constructor(board, timeline, sounds) {
    this.#board = board;
    this.#sounds = sounds;
    this.timeline = timeline;
    board.set({ onBeat: (beat) => sounds?.play(beat) });
  }

  get #language() {
    return this.#board.options.language;
  }

  get ply() {
    return this.viewed ?? this.timeline.history.length;
  }

  get message() {
    const remark = this.#remark;
    return remark && { text: remark.tell(this.#language), tone: remark.tone ?? 'info' };
  }

  /** @type {(input: 'moves' | 'table', moves: readonly Move[], touched?: number) => void} */
  show(input, moves, touched) {
    const { timeline, ply } = this;
    const offered = this.viewed === null ? moves : [];
    this.#board.set({
      fen: timeline.fenAt(ply),
      lastMove: timeline.moveAt(ply),
      input,
      moves: offered,
      touched,
    });
  }

  /**
   * Turns to an earlier position, or with null to the present one.
   * @type {(ply: number | null) => boolean} whether it is another than was on show
   */
  view(ply) {
    const before = this.ply;
    this.viewed = ply === null || ply >= this.timeline.history.length ? null : Math.max(0, ply);
    if (this.ply === before + 1) this.animate();
    return this.ply !== before;
  }

  /** Plays the move that led to the position on show. */
  animate(slowness = 1) {
    const { timeline, ply } = this;
    const move = timeline.moveAt(ply);
    if (!move) return;
    const pace = this.#board.options.pace * slowness;
    this.#board.set({ fen: timeline.fenAt(ply - 1) });
    this.animation = this.#board.play(move, timeline.fenAt(ply), pace);
  }

  replay() {
    this.animate(REPLAY_SLOWNESS);
    this.#board.set({ explanation: this.#remark?.shown });
    this.#board.announce(this.#board.describe('last'));
  }

  /** Resolves when the player is ready to see the reply. */
  async breather() {
    await this.animation;
    const pause = prefersStillness() ? 0 : REPLY_PAUSE_MS * this.#board.options.pace;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }

  /** @param {Remark | null} remark */
  remark(remark) {
    this.#remark = remark;
    this.#board.set({ explanation: remark?.shown ?? null });
    if (remark) this.#board.announce(remark.tell(this.#language));
    if (remark?.reason && remark.tone === 'refusal') this.#sounds?.play('refusal');
  }

  /** @param {'undone' | 'redone'} news */
  announce(news) {
    const { timeline } = this;
    const ply = timeline.history.length;
    const move = news === 'redone' && timeline.moveAt(ply);
    this.#board.announce(GAME_WORDS[this.#language][news]);
    if (move) this.#board.announce(describeMove(move, timeline.turnAt(ply - 1), this.#language));
  }

  /**
   * A refusal has served once the player picks a piece, unless it shows that piece its route.
   * @param {number} square
   */
  picked(square) {
    const { tone, shown } = this.#remark ?? {};
    const guides = shown?.routes?.some(({ path }) => path[0] === square);
    if (tone === 'refusal' && !guides) this.remark(null);
  }

  /**
   * Shows and tells the move that has just been played.
   * @param {{ human: boolean, humanNext: boolean, discreet: boolean }} context
   *   `discreet`: at the table, nobody points out a rule
   */
  moved({ human, humanNext, discreet }) {
    this.viewed = null;
    const { timeline, ply } = this;
    const move = timeline.moveAt(ply);
    this.animate();
    if (move) this.#board.announce(describeMove(move, timeline.turnAt(ply - 1), this.#language));
    if (discreet || !move) return this.remark(null);
    const surprise = surpriseOfMove(move, timeline.fenAt(ply - 1), !human);
    // The reply comes too soon for a remark on the player's own move to have been read.
    const kept = !human && !surprise && this.#remark?.lasting ? this.#remark : null;
    if (kept) this.#remark = { tell: kept.tell };
    else this.remark(surprise && { ...surprise, lasting: human });
    if (humanNext) this.turnBegins(this.#remark !== null);
  }

  /** @param {boolean} [busy] a fresh remark is on show, and stays */
  turnBegins(busy = false) {
    const { state } = this.timeline;
    const surprise = busy ? null : surpriseOfTurn(state);
    if (surprise) this.remark(surprise);
    else this.#board.announce(describeDueCapture(state, this.#language));
  }

  /** @param {Outcome} outcome */
  ended(outcome) {
    const { title, reason } = describeOutcome(outcome, this.#language);
    this.#board.announce(`${title}. ${reason}`);
    this.animation.then(() => this.#sounds?.play('end'));
  }
}
