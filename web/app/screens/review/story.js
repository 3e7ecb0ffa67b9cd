/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Move, Side } from '../../../../wasm/types.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { opposite } from '../../../board/geometry.js';
import { playOut } from '../../../model/review/combination.js';
import { Thinker } from '../../../model/thinker.js';
import { GameTree } from '../../../model/tree.js';
import { noteMistake } from '../../data/deck.js';
import { displayFor } from '../../ui/boards.js';
import { button } from '../../ui/buttons.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { go } from '../../ui/router.js';
import { stage } from '../../ui/stage.js';
import { stepperFor } from '../../ui/steps.js';
import { t } from '../../ui/words.js';

const PACE = 3;
/** Time for a child to read one line. */
const READING_MS = 2200;
const ADVICE_NODES = 300_000;

/** @param {Ply | undefined} ply */
const taken = (ply) => ply?.move?.captures.length ?? 0;

/** "What happened?": the captures that a player has just suffered, slowly, a sentence a move. */
export class Story {
  #display;
  #stepper;
  /** A move that would have lost less. @type {Move | undefined} */
  #advice;
  #advised = false;
  #screen;
  #side;

  /**
   * @param {Screen} screen
   * @param {Ply[]} episode its positions in the game
   * @param {Side} side who lost the pieces
   * @param {boolean} own that is the player, for whom a loss that could be avoided will come back
   */
  constructor(screen, episode, side, own) {
    const [start, ...played] = episode;
    this.#screen = screen;
    this.#side = side;
    const display = (this.#display = displayFor(screen, { pace: PACE, orientation: side }));
    const moves = played.map(({ input }) => input);
    display.show(new GameTree(screen.damier, { fen: start.fen, moves }));
    display.on('step', () => display.board.announce(this.#caption(display.tree.current)));
    this.#stepper = stepperFor(screen, display);
    this.#replay();
    this.#seekAdvice(start, own);
  }

  /** @param {Side} side */
  #takenBy(side) {
    return this.#display.tree.state.captured[side];
  }

  #replay() {
    this.#advised = false;
    this.#stepper.play(this.#display.tree.mainLine, READING_MS);
  }

  /** The story stands without advice, so a search that fails is passed over. @type {(start: Ply, own: boolean) => void} */
  #seekAdvice(start, own) {
    const { damier, left } = this.#screen;
    const [first] = this.#display.tree.root.children;
    if (first.side !== this.#side) return;
    const thinker = new Thinker(damier, () => {});
    left.addEventListener('abort', () => thinker.stop());
    thinker.think(
      ({ search }) => search({ ...start.recent, nodes: ADVICE_NODES }),
      ({ move, pv, score }) => {
        const suffered = this.#takenBy(this.#side) - this.#takenBy(opposite(this.#side));
        const played = String(first.input);
        if (!move || move.text === played || playOut(start, pv).pieces <= suffered) return;
        this.#advice = move;
        if (own) noteMistake({ fen: start.fen, played, line: [move.text], score, kind: 'allowed' });
        this.#screen.requestUpdate();
      },
    );
  }

  /** @param {Ply} ply */
  #caption(ply) {
    const {
      move,
      side,
      children: [next],
    } = ply;
    if (!move) return t('review.story.start');
    if (side === this.#side)
      return taken(ply)
        ? t('review.story.mustTake', { side })
        : t('review.story.begins', { side, move: move.text });
    if (!taken(ply)) return t('review.story.offers', { side, count: taken(next) });
    return taken(next) && next.children.length > 0
      ? t('review.story.takesAndOffers', { side, count: taken(ply) })
      : t('review.story.takes', { side, count: taken(ply) });
  }

  #showAdvice() {
    this.#stepper.pause();
    this.#display.tree.goTo(this.#display.tree.root);
    this.#advised = true;
    this.#screen.requestUpdate();
  }

  render() {
    const { current, mainLine } = this.#display.tree;
    const advice = this.#advice;
    this.#advised &&= !current.parent;
    const coming = current.children.at(0)?.move;
    const arrows =
      this.#advised && advice ? [{ path: advice.path, tone: /** @type {const} */ ('good') }] : [];
    // The pieces about to be taken are ringed, so that the eye is there before the move.
    const marks = (coming?.captures ?? []).map(
      (square) => /** @type {const} */ ({ square, kind: 'ring', tone: 'bad' }),
    );
    this.#display.board.set({ arrows, marks });
    const lost = this.#takenBy(opposite(this.#side));
    return html`<div class="study story">
      ${stage({
        above: html`<h2>${t('review.story.title')}</h2>`,
        board: this.#display.board.element,
        below: this.#stepper.element,
        panel: html`<p class="callout caption">
            ${keepMovesWhole(this.#advised && advice ? t('review.story.advice', { move: advice.text }) : this.#caption(current))}
            ${current.children.length > 0 ? nothing : html`<b>${t('review.story.total', { lost, won: this.#takenBy(this.#side) })}</b>`}
          </p>
          <ol class="told faint grow">
            ${mainLine.slice(1, current.index).map((ply) => html`<li>${keepMovesWhole(this.#caption(ply))}</li>`)}
          </ol>
          <div class="story-actions grid tight">
            ${button({ action: 'back', kind: 'primary', label: t('review.story.back'), onClick: () => go('play') })}
            ${button({ action: 'again', icon: 'replay', label: t('review.story.again'), onClick: () => this.#replay() })}
            ${button({ action: 'advice', icon: 'hint', label: t('review.story.avoid'), disabled: !advice, onClick: () => this.#showAdvice() })}
            ${button({ action: 'review', icon: 'chart', label: t('review.story.review'), onClick: () => go('review', { handover: this.#screen.handover }) })}
          </div>`,
      })}
    </div>`;
  }
}
