/** @import { Move, Side } from '../../../wasm/types.js' */
/** @import { RecordNode } from '../../game/record.js' */
/** @import { Screen } from '../ui/screen.js' */
import { html, nothing } from 'lit';
import { Board } from '../../board/board.js';
import { opposite } from '../../board/geometry.js';
import { RecordView } from '../../game/record-view.js';
import { GameRecord, gameUpTo } from '../../game/record.js';
import { go } from '../router.js';
import { settings } from '../settings/settings.js';
import { button } from '../ui/buttons.js';
import { stage } from '../ui/stage.js';
import { playOut } from './combination.js';
import { keepMovesWhole, words } from './words.js';

const PACE = 3;
/** Time for a child to read one line. */
const READING_MS = 2200;
const ADVICE_NODES = 300_000;

/** @param {RecordNode | undefined} node */
const taken = (node) => node?.move?.captures.length ?? 0;

/** "What happened?": the captures that a player has just suffered, slowly, a sentence a move. */
export class Story {
  #board = new Board({ language: settings().language, pace: PACE });
  #view = new RecordView({ board: this.#board, draw: (node, onward) => this.#draw(node, onward) });
  /** A move that would have lost less. @type {Move | undefined} */
  #advice;
  #advised = false;
  #screen;
  #record;
  #side;

  /**
   * @param {Screen} screen
   * @param {RecordNode[]} episode its positions in the game
   * @param {Side} side who lost the pieces
   */
  constructor(screen, episode, side) {
    const [start, ...played] = episode;
    this.#screen = screen;
    this.#side = side;
    this.#record = new GameRecord(screen.damier, {
      fen: start.fen,
      moves: played.map(({ move }) => ({ text: move?.text })),
    });
    this.#board.set({ orientation: screen.handover?.side ?? side });
    this.#view.show(this.#record);
    document.addEventListener('keydown', this.#view.key, { signal: screen.left });
    screen.left.addEventListener('abort', () => this.#view.dispose());
    this.#replay();
    this.#seekAdvice(start);
  }

  /** @param {Side} side */
  #takenBy(side) {
    return this.#record.mainLine.reduce(
      (sum, node) => sum + (node.side === side ? taken(node) : 0),
      0,
    );
  }

  #replay() {
    this.#advised = false;
    this.#view.play(this.#record.mainLine, READING_MS);
  }

  /** The story stands without advice, so a search that fails is passed over. @param {RecordNode} start */
  async #seekAdvice(start) {
    const { damier, left: signal } = this.#screen;
    const [first] = this.#record.root.children;
    if (first.side !== this.#side) return;
    const reply = await damier
      .search({ ...gameUpTo(start), nodes: ADVICE_NODES }, { signal })
      .catch(() => null);
    if (!reply?.move || reply.move.text === first.move?.text) return;
    const suffered = this.#takenBy(this.#side) - this.#takenBy(opposite(this.#side));
    if (playOut(damier, start.fen, reply.pv).pieces > suffered) this.#advice = reply.move;
    this.#screen.requestUpdate();
  }

  /** @param {RecordNode} node */
  #caption(node) {
    const t = words().story;
    const {
      move,
      side,
      children: [next],
    } = node;
    if (!move) return t.start;
    const who = words().sides[side];
    if (side === this.#side) return taken(node) ? t.mustTake(who) : t.begins(who, move.text);
    if (!taken(node)) return t.offers(who, taken(next));
    return taken(next) && next.children.length > 0
      ? t.takesAndOffers(who, taken(node))
      : t.takes(who, taken(node));
  }

  /** @type {(node: RecordNode, onward: boolean) => Promise<void> | void} */
  #draw(node, onward) {
    const board = this.#board;
    const { move, fen } = node;
    if (onward) board.announce(this.#caption(node));
    this.#screen.requestUpdate();
    return onward && move ? board.play(move, fen) : board.set({ fen, lastMove: move });
  }

  #showAdvice() {
    this.#view.pause();
    this.#record.step('first');
    this.#advised = true;
    this.#screen.requestUpdate();
  }

  render() {
    const t = words().story;
    const { current, mainLine } = this.#record;
    const { language, numbers } = settings();
    const advice = this.#advice;
    this.#advised &&= !current.parent;
    const coming = current.children.at(0)?.move;
    const arrows =
      this.#advised && advice ? [{ path: advice.path, tone: /** @type {const} */ ('good') }] : [];
    // The pieces about to be taken are ringed, so that the eye is there before the move.
    const marks = (coming?.captures ?? []).map(
      (square) => /** @type {const} */ ({ square, kind: 'ring', tone: 'bad' }),
    );
    this.#board.set({ language, numbers, arrows, marks });
    this.#view.update();
    const { game, side } = this.#screen.handover ?? {};
    const lost = this.#takenBy(opposite(this.#side));
    return html`<div class="study story">
      ${stage({
        above: html`<h2>${t.title}</h2>`,
        board: this.#board.element,
        below: this.#view.steps,
        panel: html`<p class="callout caption">
            ${keepMovesWhole(this.#advised && advice ? t.advice(advice.text) : this.#caption(current))}
            ${current.children.length > 0 ? nothing : html`<b>${t.total(lost, this.#takenBy(this.#side))}</b>`}
          </p>
          <ol class="told grow">
            ${mainLine.slice(1, current.ply).map((node) => html`<li>${keepMovesWhole(this.#caption(node))}</li>`)}
          </ol>
          <div class="story-actions">
            ${button({ action: 'back', kind: 'primary', label: t.back, onClick: () => go('play') })}
            ${button({ action: 'again', icon: 'replay', label: t.again, onClick: () => this.#replay() })}
            ${button({ action: 'advice', icon: 'hint', label: t.avoid, disabled: !advice, onClick: () => this.#showAdvice() })}
            ${button({ action: 'review', icon: 'chart', label: t.review, onClick: () => go('review', { handover: { game, side } }) })}
          </div>`,
      })}
    </div>`;
  }
}
