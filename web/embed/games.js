/** @import { PdnGame } from '../../wasm/types.js' */
/** @import { Context } from './mode.js' */
/** @import { Shelf } from './shelf.js' */
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { describeProblem, isError } from '../model/pdn-problems.js';
import { describeTags } from '../model/tags.js';
import { noSuchGame } from './attributes.js';
import { asElementError, ElementError } from './error.js';

/** A browser is slow to lay out thousands of options, so the selector unfolds so many at a time. */
const GROUP = 200;

/** @param {PdnGame} game */
const hasContent = ({ moves, problems }) => moves.length > 0 || problems.some(isError);

export const noMoves = () => new ElementError('no-moves', (t) => t('element.noMoves'));

/** The games in an element's text or file, and the choice among them. */
export class Games {
  #shelf;
  #all;

  /**
   * Reads as far as the game to open, and the rest between the host page's own tasks.
   * @param {Context} context
   * @param {() => void} onMore called as the rest comes
   */
  constructor({ shelf, subject: { game = 1 }, signal, report }, onMore) {
    this.#shelf = /** @type {Shelf} */ (shelf);
    const all = (this.#all = this.#shelf.games);
    while (!this.#shelf.done && (all.length < game || !all.some(hasContent)))
      this.#shelf.readMore();
    if (!all.some(hasContent)) throw noMoves();
    if (all.length < game) throw noSuchGame(game, all.length);
    this.index = game - 1;
    this.#readOn(signal, onMore).catch((error) => report(asElementError(error)));
  }

  /** @type {(signal: AbortSignal, onMore: () => void) => Promise<void>} */
  async #readOn(signal, onMore) {
    // The game to open is drawn first.
    await new Promise((resolve) => setTimeout(resolve));
    while (!signal.aborted) {
      onMore();
      if (this.#shelf.done) return;
      await this.#shelf.reach(this.#all.length + GROUP);
    }
  }

  get current() {
    return this.#all[this.index];
  }

  /**
   * Gives the first mistake in the current game. Its warnings, such as a capture that had to be
   * guessed, are for the webmaster alone and go to the console.
   * @param {import('../i18n/words.js').Words} t
   */
  check(t) {
    const { problems } = this.current;
    for (const warning of problems.filter((problem) => !isError(problem))) {
      console.warn(`<damier-board>: ${this.#located(warning).detail(t).message}`);
    }
    const error = problems.find(isError);
    return error ? this.#located(error) : null;
  }

  /** @param {import('../../wasm/types.js').PdnProblem} found */
  #located(found) {
    const place = { line: found.line - this.#shelf.addedLines, column: found.column };
    const { variant } = this.current;
    const remedy = found.fits?.length ? ' (variant="…")' : '';
    return new ElementError(found.code, (t) => describeProblem(found, t, variant) + remedy, place);
  }

  /** @type {(label: string, language: string, onChoose: () => void) => unknown} */
  selector(label, language, onChoose) {
    if (this.#all.length < 2) return nothing;
    const choices = [...this.#choices(language)];
    /** @param {Event} event */
    const choose = ({ target }) => {
      this.index = choices[/** @type {HTMLSelectElement} */ (target).selectedIndex].index;
      onChoose();
    };
    return html`<select part="selector" aria-label=${label} @change=${choose}>
      ${choices.map(({ index, title }) => html`<option .selected=${live(index === this.index)}>${title}</option>`)}
    </select>`;
  }

  /** Each game of the current group, and one choice for each other group. @param {string} language */
  *#choices(language) {
    for (let first = 0; first < this.#all.length; first += GROUP) {
      const end = Math.min(first + GROUP, this.#all.length);
      if (this.index < first || this.index >= end) {
        yield { index: first, title: `${first + 1}–${end}…` };
        continue;
      }
      for (let index = first; index < end; index++) {
        const { tags, variant, problems } = this.#all[index];
        const { players, details } = describeTags(tags, language, variant);
        const title = `${index + 1}. ${players || details}${problems.some(isError) ? ' ⚠' : ''}`;
        yield { index, title };
      }
    }
  }
}
