/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Move, Side } from '../../../../wasm/types.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { opposite, variantField } from '../../../board/geometry.js';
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
import { taken } from './last-loss.js';

const PACE = 3;
/** Time for a child to read one line. */
const READING_MS = 2200;
const ADVICE_NODES = 300_000;

/**
 * "What happened?": the captures that a player has just suffered, slowly, a sentence a move.
 * @param {Screen} screen
 * @param {Ply[]} episode its positions in the game
 * @param {Side} loser who lost the pieces
 * @param {boolean} isOwn that is the player, for whom a loss that could be avoided will come back
 */
export function story(screen, [start, ...played], loser, isOwn) {
  const moves = played.map(({ input }) => input);
  const tree = new GameTree(screen.damier, { variant: start.variant, fen: start.fen, moves });
  const display = displayFor(screen, { pace: PACE, orientation: loser });
  display.show(tree);
  const stepper = stepperFor(screen, display);
  const { [loser]: won, [opposite(loser)]: lost } = tree.state.captured;
  /** A move that would have lost less. @type {Move | undefined} */
  let advice;
  /** That move, while it is on show. @type {Move | undefined} */
  let advised;

  function replay() {
    advised = undefined;
    stepper.play(tree.mainLine, READING_MS);
  }

  /** The story stands without advice, so a search that fails is passed over. @param {string} chosen */
  function seekAdvice(chosen) {
    const thinker = new Thinker(screen.damier, () => {});
    screen.left.addEventListener('abort', () => thinker.stop());
    thinker.think(
      ({ search }) => search({ ...start.recent, nodes: ADVICE_NODES }),
      ({ move, pv, score }) => {
        if (!move || move.text === chosen || start.playOut(pv).pieces <= won - lost) return;
        advice = move;
        if (isOwn)
          noteMistake({
            ...variantField(start.variant),
            fen: start.fen,
            played: chosen,
            line: [move.text],
            score,
            kind: 'allowed',
          });
        screen.requestUpdate();
      },
    );
  }

  /** @param {Ply} ply */
  function caption(ply) {
    const { move, side } = ply;
    const [next] = ply.children;
    if (!move) return t('review.story.start');
    if (side === loser)
      return taken(ply)
        ? t('review.story.mustTake', { side })
        : t('review.story.begins', { side, move: move.text });
    if (!taken(ply)) return t('review.story.offers', { side, count: taken(next) });
    return taken(next) && next.children.length > 0
      ? t('review.story.takesAndOffers', { side, count: taken(ply) })
      : t('review.story.takes', { side, count: taken(ply) });
  }

  function showAdvice() {
    stepper.pause();
    tree.goTo(tree.root);
    advised = advice;
    screen.requestUpdate();
  }

  display.on('step', () => display.board.announce(caption(tree.current)));
  replay();
  if (played[0].side === loser) seekAdvice(String(played[0].input));

  return () => {
    const { current, mainLine } = tree;
    if (current.parent) advised = undefined;
    const coming = current.children.at(0)?.move;
    // The pieces about to be taken are ringed, so that the eye is there before the move.
    const marks = (coming?.captures ?? []).map(
      (square) => /** @type {const} */ ({ square, kind: 'ring', tone: 'bad' }),
    );
    display.board.set({ arrows: advised ? [{ path: advised.path, tone: 'good' }] : [], marks });
    return html`<div class="study story">
      ${stage({
        above: html`<h2>${t('review.story.title')}</h2>`,
        board: display.board.element,
        below: stepper.element,
        panel: html`<p class="callout caption">
            ${keepMovesWhole(advised ? t('review.story.advice', { move: advised.text }) : caption(current))}
            ${current.children.length > 0 ? nothing : html`<b>${t('review.story.total', { lost, won })}</b>`}
          </p>
          <ol class="told faint grow">
            ${mainLine.slice(1, current.index).map((ply) => html`<li>${keepMovesWhole(caption(ply))}</li>`)}
          </ol>
          <div class="story-actions halves grid tight">
            ${button({ action: 'back', kind: 'primary', label: t('review.story.back'), onClick: () => go('play') })}
            ${button({ action: 'again', icon: 'replay', label: t('review.story.again'), onClick: replay })}
            ${button({ action: 'advice', icon: 'hint', label: t('review.story.avoid'), disabled: !advice, onClick: showAdvice })}
            ${button({ action: 'review', icon: 'chart', label: t('review.story.review'), onClick: () => go('review', { handover: screen.handover }) })}
          </div>`,
      })}
    </div>`;
  };
}
