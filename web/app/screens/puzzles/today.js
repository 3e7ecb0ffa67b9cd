/** @import { Screen } from '../../ui/screen.js' */
/** @import { Puzzle } from './collection.js' */
import { html, nothing } from 'lit';
import { localeOf } from '../../../i18n/language.js';
import { dayOf } from '../../../model/days.js';
import { readDeck } from '../../data/deck.js';
import { boardFor } from '../../ui/boards.js';
import { icon } from '../../ui/icons.js';
import { t } from '../../ui/words.js';
import { puzzleOfDay } from './daily.js';
import { isSolved, readResults } from './progress.js';
import { addressOfStop, dueStops, seriesOf } from './series.js';
import { medal } from './sheet.js';

/** What there is to do today: the puzzle of the day, what is due again, and the next puzzle. */
export class Today {
  #grades;
  #board;

  /**
   * @param {Screen} screen
   * @param {Puzzle[][]} grades
   */
  constructor(screen, grades) {
    this.#grades = grades;
    this.#board = boardFor(screen, { numbers: false });
    // The page may have been left open overnight.
    const { left: signal } = screen;
    document.addEventListener('visibilitychange', () => screen.requestUpdate(), { signal });
  }

  render() {
    const grades = this.#grades;
    const results = readResults();
    const puzzle = puzzleOfDay(grades, dayOf());
    const [due, next] = [dueStops(grades), seriesOf('paced')(grades)];
    const mistakes = Object.keys(readDeck().mistakes);
    const done = isSolved(results, puzzle);
    const first = done ? (due.length > 0 ? 'due' : 'paced') : 'daily';
    /** @type {(action: string, href: string, label: unknown) => unknown} */
    const link = (action, href, label) =>
      html`<a class="button ${action === first ? 'primary' : ''}" data-action=${action} href=${href}
        >${label}</a
      >`;
    const date = new Date().toLocaleDateString(localeOf(t.language), {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
    });
    this.#board.set({
      fen: puzzle.fen,
      orientation: puzzle.side,
    });
    return html`<section class="card today">
      <div class="diagram" aria-hidden="true">${this.#board.element}</div>
      <div class="stack">
        <h2>${t('puzzles.today.title')}</h2>
        <p class="muted">${date} · ${t(`puzzles.grades.${puzzle.grade}.name`)}</p>
        ${done ? html`<p class="row">${medal(results[puzzle.fen])} ${t('puzzles.today.done')}</p>` : nothing}
        ${link('daily', addressOfStop({ fen: puzzle.fen, series: 'daily' }), t(done ? 'puzzles.again' : 'puzzles.solve'))}
      </div>
      <div class="row">
        ${due[0] ? link('due', addressOfStop(due[0]), [icon('again'), t('puzzles.today.due', { count: due.length })]) : nothing}
        ${next ? link('paced', addressOfStop(next), [icon('next'), t('puzzles.today.paced')]) : nothing}
        ${mistakes.length > 0 ? link('mistakes', '#puzzles?mistakes', [icon('chart'), t('puzzles.mistakes.title')]) : nothing}
      </div>
    </section>`;
  }
}
