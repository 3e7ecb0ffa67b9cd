/** @import { Screen } from '../../ui/screen.js' */
/** @import { Collection } from './collection.js' */
import { html, nothing } from 'lit';
import { dayOf } from '../../../model/days.js';
import { readDeck } from '../../data/deck.js';
import { boardFor } from '../../ui/boards.js';
import { link } from '../../ui/buttons.js';
import { dateText, t } from '../../ui/words.js';
import { addressIn } from './collection.js';
import { puzzleOfDay } from './daily.js';
import { isSolved, readResults } from './progress.js';
import { addressOfStop, dueStops, seriesOf } from './series.js';
import { medalOf } from './wording.js';

/** What there is to do today: the puzzle of the day, what is due again, and the next puzzle. @type {(screen: Screen, collection: Collection) => () => unknown} */
export function todayCard(screen, collection) {
  const { variant, grades } = collection;
  const board = boardFor(screen, { variant, numbers: false });
  // The page may have been left open overnight.
  document.addEventListener('visibilitychange', () => screen.requestUpdate(), {
    signal: screen.left,
  });
  return () => {
    const results = readResults(variant);
    const puzzle = puzzleOfDay(grades, dayOf());
    const [due, next] = [dueStops(collection), seriesOf('paced')(collection)];
    const mistakes = Object.keys(readDeck(variant).mistakes);
    const done = isSolved(results, puzzle);
    const first = done ? (due.length > 0 ? 'due' : 'paced') : 'daily';
    /** @type {(action: string, href: string, label: string, icon?: 'again' | 'next' | 'chart') => unknown} */
    const way = (action, href, label, icon) =>
      link(href, { label, icon, action, kind: action === first ? 'primary' : undefined });
    const date = dateText(Date.now(), { weekday: 'long', day: 'numeric', month: 'long' });
    board.set({ fen: puzzle.fen, orientation: puzzle.side });
    return html`<section class="card today grid">
      <div class="diagram" aria-hidden="true">${board.element}</div>
      <div class="stack tight">
        <h2>${t('puzzles.today.title')}</h2>
        <p class="muted">${date} · ${t(`puzzles.grades.${puzzle.grade}.name`)}</p>
        ${done ? html`<p class="bar">${medalOf(results[puzzle.fen])} ${t('puzzles.today.done')}</p>` : nothing}
        ${way('daily', addressOfStop(seriesOf('daily')(collection) ?? {}), t(done ? 'puzzles.again' : 'puzzles.solve'))}
      </div>
      <div class="row banner">
        ${due[0] ? way('due', addressOfStop(due[0]), t('puzzles.today.due', { count: due.length }), 'again') : nothing}
        ${next ? way('paced', addressOfStop(next), t('puzzles.today.paced'), 'next') : nothing}
        ${mistakes.length > 0 ? way('mistakes', addressIn(variant, 'mistakes'), t('puzzles.mistakes.title'), 'chart') : nothing}
      </div>
    </section>`;
  };
}
