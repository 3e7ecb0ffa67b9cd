// The mistakes of the player's own games, as puzzles.
/** @import { Slip } from '../../../model/review/slips.js' */
/** @import { Card } from '../../data/kinds/progress.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html } from 'lit';
import { dayOf } from '../../../model/days.js';
import { readDeck } from '../../data/deck.js';
import { isDue, isKnown } from '../../data/schedule.js';
import { diagrams } from '../../parts/diagrams.js';
import { mistakeDrill } from '../../parts/mistake-drill.js';
import { boardFor } from '../../ui/boards.js';
import { backLink } from '../../ui/buttons.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';
import { addressOfStop } from './series.js';

/** @param {Card} card */
function whenDue(card) {
  const today = dayOf();
  if (isKnown(card)) return t('puzzles.mistakes.known');
  return t('puzzles.mistakes.dueIn', { days: isDue(card, today) ? 0 : card.due - today });
}

/** All of them as diagrams, the latest first. @param {Screen} screen */
export function mistakeList(screen) {
  const entries = Object.values(readDeck().mistakes)
    .reverse()
    .map((card) => {
      const board = boardFor(screen, {
        fen: card.fen,
        orientation: card.fen[0] === 'B' ? 'black' : 'white',
      });
      return { card, href: addressOfStop({ mistake: card.fen }), picture: board.element };
    });
  return () =>
    html`<div class="page wide">
      <header class="bar">
        ${backLink('#puzzles', t('puzzles.mistakes.back'))}
        <h2>${t('puzzles.mistakes.title')}</h2>
      </header>
      <p>${t('puzzles.mistakes.about')}</p>
      ${diagrams(entries.map((entry) => ({ ...entry, caption: whenDue(entry.card) })))}
    </div>`;
}

/**
 * One of them on the board. Undefined if the core refuses its moves.
 * @type {(screen: Screen, slip: Slip, next?: () => unknown) => (() => unknown) | undefined} without `next` it leads back to the list
 */
export function ownMistake(screen, slip, next) {
  const heading = () =>
    html`${backLink(next ? '#puzzles' : '#puzzles?mistakes', t('puzzles.mistakes.back'))}
      <h2>${t('puzzles.mistakes.one')}</h2>`;
  const list = () => go('puzzles', { params: { mistakes: '' }, replace: true });
  try {
    return mistakeDrill(screen, slip, { heading, next: next ?? list });
  } catch {
    return undefined;
  }
}
