// The mistakes of the player's own games, as puzzles.
/** @import { Slip } from '../../../model/review/slips.js' */
/** @import { Card } from '../../data/schedule.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html } from 'lit';
import { dayOf } from '../../../model/days.js';
import { readDeck } from '../../data/deck.js';
import { isDue, isKnown } from '../../data/schedule.js';
import { Retry } from '../../parts/retry.js';
import { boardFor } from '../../ui/boards.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';
import { addressOfStop } from './series.js';

/** @param {string} href */
const back = (href) =>
  html`<a class="tool" href=${href} aria-label=${t('puzzles.mistakes.back')}
    >${icon('previous')}</a
  >`;

/** @param {Card} card */
function standing(card) {
  const today = dayOf();
  if (isKnown(card)) return t('puzzles.mistakes.known');
  return t('puzzles.mistakes.dueIn', { days: isDue(card, today) ? 0 : card.due - today });
}

/** All of them as diagrams, the latest first. */
export class MistakeList {
  #entries;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#entries = Object.values(readDeck().mistakes)
      .reverse()
      .map((card) => {
        const orientation = card.fen.startsWith('B') ? 'black' : 'white';
        return { card, board: boardFor(screen, { fen: card.fen, orientation }) };
      });
  }

  render() {
    return html`<div class="page wide sheet">
      <header class="row">
        ${back('#puzzles')}
        <h2>${t('puzzles.mistakes.title')}</h2>
      </header>
      <p>${t('puzzles.mistakes.about')}</p>
      <ol class="diagrams">
        ${this.#entries.map(
          ({ card, board }) =>
            html`<li>
              <a href=${addressOfStop({ mistake: card.fen })}>
                <span class="caption">${standing(card)}</span>
                ${board.element}
              </a>
            </li>`,
        )}
      </ol>
    </div>`;
  }
}

/**
 * One of them on the board. Undefined if the core refuses its moves.
 * @type {(screen: Screen, slip: Slip, next?: () => unknown) => Retry | undefined} without `next` it leads back to the list
 */
export function retryOf(screen, slip, next) {
  const list = () => go('puzzles', { params: { mistakes: '' }, replace: true });
  try {
    return new Retry(screen, slip, {
      heading: () =>
        html`${back(next ? '#puzzles' : '#puzzles?mistakes')}
          <h2>${t('puzzles.mistakes.one')}</h2>`,
      onward: () => ({ label: t('puzzles.next'), onClick: next ?? list }),
    });
  } catch {
    return undefined;
  }
}
