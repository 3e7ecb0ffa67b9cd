// From a review to the exercise that one of its mistakes makes, and back.
/** @import { Mistake, Review } from '../../../model/review/review.js' */
/** @import { KeptGame } from '../../parts/study/kept-game.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html } from 'lit';
import { nameOf } from '../../../model/notes.js';
import { slipOf } from '../../../model/review/slips.js';
import { noteMistake } from '../../data/deck.js';
import { mistakeDrill } from '../../parts/mistake-drill.js';
import { tool } from '../../ui/buttons.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';

/** One bad game must not fill the next day. */
const KEPT_OF_A_GAME = 3;

/** The side that the player had, in a game played here against the computer or by link. @param {KeptGame} kept */
export function ownSide({ record: { options } }) {
  return options?.opponent === 'human' ? undefined : options?.side;
}

/** Has the player's worst mistakes come back on later days. @type {(review: Review, kept: KeptGame) => void} */
export function keepMistakes(review, kept) {
  const side = ownSide(kept);
  const own = review.mistakes.filter(
    ({ ply, grade }) => ply.side === side && grade !== 'inaccuracy',
  );
  for (const mistake of own.sort((a, b) => b.fall - a.fall).slice(0, KEPT_OF_A_GAME))
    noteMistake(slipOf(mistake, review));
}

/** @type {(kept: KeptGame, mistake: Mistake, replace?: boolean) => void} */
export const goTry = (kept, { ply }, replace) =>
  go('review', { params: { try: String(ply.index) }, handover: kept.handover, replace });

/** @type {(screen: Screen, kept: KeptGame, review: Review, mistake: Mistake) => () => unknown} */
export function secondTry(screen, kept, review, mistake) {
  const { ply } = mistake;
  const next = review.mistakes.find(
    (other) => other.ply.index > ply.index && other.ply.side === ply.side && !other.shown,
  );
  // The review is the entry before this one, which a later try only replaces.
  const back = () => history.back();
  kept.follow(screen.left);
  kept.tree.goTo(ply);
  return mistakeDrill(screen, slipOf(mistake, review), {
    heading: () =>
      html`${tool({ label: t('review.try.back'), icon: 'previous', bare: true, action: 'back', onClick: back })}
        <h2>${t(`review.grades.${mistake.grade}`)} · ${nameOf(ply)}</h2>`,
    next: next ? () => goTry(kept, next, true) : back,
    nextLabel: () => t(next ? 'review.next' : 'review.try.back'),
    onOver: () => review.show(mistake),
  });
}
