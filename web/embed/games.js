/** @import { PdnGame } from '../../wasm/types.js' */
/** @import { Context } from './session.js' */
import { html, nothing } from 'lit';
import { readFen, writeFen } from '../board/fen.js';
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

  /** The first mistake in the current game. */
  get problem() {
    const found = this.current.problems.find(isError);
    if (!found) return null;
    const place = { line: found.line - this.#addedLines, column: found.column };
    return new Problem(found.code, () => found.message, place);
  }

  /** @type {(label: string, onChoose: () => void) => unknown} */
  selector(label, onChoose) {
    if (this.all.length < 2) return nothing;
    this.#titles ??= this.all.map(({ tags }, index) => {
      const { players, details } = describeTags(tags);
      return `${index + 1}. ${players || details}`;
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
