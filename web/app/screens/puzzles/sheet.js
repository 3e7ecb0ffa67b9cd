/** @import { Puzzle } from './collection.js' */
import { html, nothing } from 'lit';
import { lessonAddressOf, SHOTS } from '../../../model/themes.js';
import { boardFor } from '../../ui/boards.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { keepMovesWhole } from '../../ui/moves.js';
import { t } from '../../ui/words.js';
import { addressOf, aimOf, PER_SHEET, sheetAddressOf, solutionOf } from './collection.js';
import { firstOpen, readResults } from './progress.js';
import { themeAddressOf } from './themes.js';

const NEARBY_SHEETS = 2;

/** @param {import('./progress.js').Results[string]} result */
export function medal(result) {
  if (!result) return nothing;
  const name = /** @type {const} */ ({
    solved: 'star',
    helped: 'check',
    seen: 'eye',
    tried: 'again',
  })[result];
  const label = t(`puzzles.results.${result}`);
  return html`<span
    class="medal ${result === 'solved' ? 'gold' : result}"
    role="img"
    aria-label=${label}
    title=${label}
    >${icon(name)}</span
  >`;
}

/** A dozen diagrams: a way to choose a puzzle, and on paper a worksheet with its answers apart. */
export class Sheet {
  #puzzles;
  #theme;
  #number;
  #count;
  #entries;

  /**
   * @param {import('../../ui/screen.js').Screen} screen
   * @param {Puzzle[]} puzzles those of one grade, or of one theme
   * @param {number} wanted the sheet's number
   * @param {string} [theme]
   */
  constructor(screen, puzzles, wanted, theme) {
    this.#puzzles = puzzles;
    this.#theme = theme;
    this.#count = Math.ceil(puzzles.length / PER_SHEET);
    this.#number = Math.min(this.#count, Math.max(1, Math.floor(wanted) || 1));
    const first = (this.#number - 1) * PER_SHEET;
    this.#entries = puzzles.slice(first, first + PER_SHEET).map((puzzle, at) => ({
      puzzle,
      number: first + at + 1,
      // The answers name squares, so these are numbered whatever the settings say.
      board: boardFor(screen, { fen: puzzle.fen, orientation: puzzle.side, numbers: true }),
    }));
  }

  /** @param {Puzzle} puzzle */
  #addressOf(puzzle) {
    return addressOf(puzzle) + (this.#theme ? `&series=${this.#theme}` : '');
  }

  /** The sheets nearby, every tenth, and both ends. */
  #pages() {
    const [{ grade }] = this.#puzzles;
    const links = Array.from({ length: this.#count }, (_, index) => index + 1)
      .filter(
        (sheet) =>
          Math.abs(sheet - this.#number) <= NEARBY_SHEETS ||
          sheet % 10 === 0 ||
          [1, this.#count].includes(sheet),
      )
      .map((sheet) => {
        const href = this.#theme
          ? `${themeAddressOf(this.#theme)}&sheet=${sheet}`
          : sheetAddressOf({ grade, number: sheet * PER_SHEET });
        const current = sheet === this.#number ? 'page' : nothing;
        return html`<a href=${href} aria-current=${current}>${sheet}</a>`;
      });
    return html`<nav class="pages no-print" aria-label=${t('puzzles.sheets')}>${links}</nav>`;
  }

  /** @param {string} theme */
  #introduction(theme) {
    const next = firstOpen(this.#puzzles) ?? this.#puzzles[0];
    return html`<div class="card row introduction no-print">
      <p>${t(`themes.${theme}.about`)}</p>
      <a class="button primary" data-action="solve" href=${this.#addressOf(next)}>
        ${icon('play')}${t('puzzles.solve')}
      </a>
      ${
        SHOTS.includes(theme)
          ? html`<a class="button" data-action="lesson" href=${lessonAddressOf(theme)}>
              ${icon('book')}${t('puzzles.themes.lesson')}
            </a>`
          : nothing
      }
    </div>`;
  }

  render() {
    const results = readResults();
    const theme = this.#theme;
    const name = theme
      ? t(`themes.${theme}.name`)
      : t(`puzzles.grades.${this.#puzzles[0].grade}.name`);
    const title = `${name} · ${t('puzzles.sheet', { number: this.#number })}`;
    const diagrams = this.#entries.map(({ puzzle, number, board }) => {
      return html`<li>
        <a href=${this.#addressOf(puzzle)}>
          <span class="caption">
            ${t('puzzles.number', { number })}
            <small>${t(`puzzles.tasks.${aimOf(puzzle)}`, { side: puzzle.side })}</small>
            ${medal(results[puzzle.fen])}
          </span>
          ${board.element}
        </a>
      </li>`;
    });
    return html`<div class="page wide sheet">
      <header class="row">
        <a class="tool" href="#puzzles" aria-label=${t('puzzles.allGrades')}>${icon('previous')}</a>
        <h2>${title}</h2>
        ${button({ label: t('puzzles.print'), icon: 'print', action: 'print', onClick: () => print() })}
      </header>
      ${theme ? this.#introduction(theme) : nothing}
      <p class="no-print">${t('puzzles.answersApart')}</p>
      ${this.#pages()}
      <ol class="diagrams">
        ${diagrams}
      </ol>
      <section class="answers print-only">
        <h2>${title} · ${t('puzzles.answers')}</h2>
        ${this.#entries.map(({ puzzle, number }) => html`<p><b>${t('puzzles.number', { number })}</b> ${keepMovesWhole(solutionOf(puzzle))}</p>`)}
      </section>
    </div>`;
  }
}
