/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Remark } from './explain.js' */
/** @import { Sound } from './sounds.js' */
import { describeMove } from '../board/describe.js';
import { shownMove } from './display.js';
import { describeDueCapture, surpriseOfMove, surpriseOfTurn } from './explain.js';

/** What is said of a game being played: one remark beside the board, and announcements. */
export class Commentator {
  /** @type {Remark | null} */
  #remark = null;
  #board;
  #sound;

  /**
   * @param {Board} board
   * @param {(sound: Sound) => void} sound
   */
  constructor(board, sound) {
    this.#board = board;
    this.#sound = sound;
  }

  get message() {
    const remark = this.#remark;
    return remark && { text: remark.tell(this.#board.words), tone: remark.tone ?? 'info' };
  }

  /** @param {Remark | null} remark */
  remark(remark) {
    this.#remark = remark;
    this.#board.set({ explanation: remark?.shown ?? null });
    if (remark) this.#board.announce(remark.tell(this.#board.words));
    if (remark?.reason) this.#sound('refusal');
  }

  /** Says the last move again, and keeps the remark's drawing through its replay. */
  repeat() {
    this.#board.set({ explanation: this.#remark?.shown });
    this.#board.announce(this.#board.describe('last'));
  }

  /** A refusal has served once the player picks a piece, unless it shows that piece its route. @param {number} square */
  picked(square) {
    const { tone, shown } = this.#remark ?? {};
    const guides = shown?.routes?.some(({ path }) => path[0] === square);
    if (tone === 'refusal' && !guides) this.remark(null);
  }

  /** @param {Ply} ply */
  redone(ply) {
    this.#board.announce(this.#board.words('game.redone'));
    this.#tellMove(ply);
  }

  /** @param {Ply} ply */
  #tellMove(ply) {
    const move = shownMove(ply);
    if (move) this.#board.announce(describeMove(move, ply.side, this.#board.words));
  }

  /**
   * @param {Ply} ply the move that has just been played
   * @param {{ human: boolean, humanNext: boolean, discreet: boolean }} context
   *   `discreet`: at the table, nobody points out a rule
   */
  moved(ply, { human, humanNext, discreet }) {
    this.#tellMove(ply);
    if (discreet || !shownMove(ply)) return this.remark(null);
    const surprise = surpriseOfMove(ply, !human);
    // The reply comes too soon for a remark on the player's own move to have been read.
    const kept = !human && !surprise && this.#remark?.stays ? this.#remark : null;
    if (kept) this.#remark = { tell: kept.tell };
    else this.remark(surprise && { ...surprise, stays: human });
    if (humanNext) this.turnBegins(ply);
  }

  /** @param {Ply} ply */
  turnBegins({ state }) {
    const surprise = this.#remark ? null : surpriseOfTurn(state);
    if (surprise) this.remark(surprise);
    else this.#board.announce(describeDueCapture(state, this.#board.words));
  }
}
