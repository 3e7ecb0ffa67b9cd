/** @import { PdnGame } from '../../wasm/types.js' */
/** @import { Context } from './session.js' */
import { html, nothing } from 'lit';
import { readFen, writeFen } from '../board/fen.js';
import { describeProblem } from '../game/pdn-problems.js';
import { describeTags } from '../game/record-notes.js';
import { Problem } from './problem.js';
import { firstFen } from './source.js';

/** The games in an element's text or file, and the choice among them. */
export class Games {
  index = 0;
  /** Lines put before the webmaster's text, which its places must not count. */
  #addedLines = 0;
  /** @type {string[] | undefined} */
  #titles;

  /** @param {Context} context */
  constructor({ damier, source, subject: { fen } }) {
    if (fen && typeof source === 'string' && !firstFen(source)) {
      // A question mark leaves the turn to the first move.
      const tag = writeFen(readFen(fen)).replace(/./, (turn) => (fen.includes('?') ? '?' : turn));
      source = `[FEN "${tag}"]\n${source}`;
      this.#addedLines = 1;
    }
    /** @type {PdnGame[]} */
    this.all = damier.readPdn(source);
    if (!this.all.some(({ moves, problems }) => moves.length > 0 || problems.some(isError))) {
      throw new Problem('no-moves', (words) => words.noMoves);
    }
  }

  get current() {
    return this.all[this.index];
  }

  /**
   * Gives the first mistake in the current game. Its warnings, such as a capture that had to be
   * guessed, are for the webmaster alone and go to the console.
   */
  check() {
    const { problems } = this.current;
    for (const warning of problems.filter((problem) => !isError(problem))) {
      console.warn(`<damier-board>: ${this.#located(warning).detail('en').message}`);
    }
    const error = problems.find(isError);
    return error ? this.#located(error) : null;
  }

  /** @param {import('../../wasm/types.js').PdnProblem} found */
  #located(found) {
    const place = { line: found.line - this.#addedLines, column: found.column };
    return new Problem(found.code, (_, language) => describeProblem(found, language), place);
  }

  /** @type {(label: string, onChoose: () => void) => unknown} */
  selector(label, onChoose) {
    if (this.all.length < 2) return nothing;
    this.#titles ??= this.all.map(({ tags, problems }, index) => {
      const { players, details } = describeTags(tags);
      return `${index + 1}. ${players || details}${problems.some(isError) ? ' ⚠' : ''}`;
    });
    /** @param {Event} event */
    const choose = ({ target }) => {
      this.index = /** @type {HTMLSelectElement} */ (target).selectedIndex;
      onChoose();
    };
    return html`<select part="selector" aria-label=${label} @change=${choose}>
      ${this.#titles.map((title) => html`<option>${title}</option>`)}
    </select>`;
  }
}

/** @param {import('../../wasm/types.js').PdnProblem} problem */
const isError = ({ severity }) => severity === 'error';
