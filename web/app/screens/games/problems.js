// A game as its text reads, with the problems of that text.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { PdnProblem, Variant } from '../../../../wasm/types.js' */
/** @import { Origin } from '../../data/library/types.js' */
import { html, nothing } from 'lit';
import { describeProblem, isError } from '../../../model/pdn-problems.js';
import { button } from '../../ui/buttons.js';
import { t } from '../../ui/words.js';

/**
 * @typedef {object} Excerpt a problem in its line
 * @property {string} before
 * @property {string} marked
 * @property {string} after
 * @property {number} offset of what is marked, in the whole text
 */

const CONTEXT = 28;

/**
 * Gives the function that finds each problem of a text. It takes them in order, and so reads the
 * text once however many there are.
 * @param {string} text
 * @returns {(problem: PdnProblem) => Excerpt}
 */
function excerptsOf(text) {
  const lineBreak = /\r\n?|\n/g;
  let at = { offset: 0, line: 1, column: 1 };
  return (problem) => {
    while (at.line < problem.line && lineBreak.test(text)) {
      at = { offset: lineBreak.lastIndex, line: at.line + 1, column: 1 };
    }
    for (; at.column < problem.column; at.column++) {
      at.offset += (text.codePointAt(at.offset) ?? 0) > 0xffff ? 2 : 1;
    }
    const { offset } = at;
    // The core shortens a long text and adds dots.
    const { length } = text.startsWith(problem.text, offset)
      ? problem.text
      : problem.text.replace(/\.{3}$/, '');
    const end = offset + length;
    const before = text.slice(Math.max(0, offset - CONTEXT), offset).replace(/^[^]*[\r\n]/, '');
    const after = text.slice(end, end + CONTEXT).replace(/[\r\n][^]*/, '');
    return {
      before: before.length === CONTEXT ? before.replace(/^\S*/, '…') : before,
      marked: text.slice(offset, end),
      after: after.length === CONTEXT ? after.replace(/\S*$/, '…') : after,
      offset,
    };
  };
}

/**
 * @param {Damier} damier
 * @param {string} text
 * @param {Variant} [variant] unless the text names one
 * @param {Origin} origin its place in the file that it came from, which its problems name
 */
export function readGame(damier, text, variant, origin = { line: 1, column: 1 }) {
  const [game] = damier.readPdn(text, { variant });
  const excerpts = game.problems.map(excerptsOf(text));
  for (const problem of game.problems) {
    if (problem.line === 1) problem.column += origin.column - 1;
    problem.line += origin.line - 1;
  }
  return { game, excerpts, text };
}

/**
 * Each problem with its line of the text. Errors show at once, warnings on request.
 * @param {ReturnType<typeof readGame>} read
 * @param {(excerpt: Excerpt) => void} [correct] opens the text there
 */
export function problemsOf({ game, excerpts }, correct) {
  /** @param {PdnProblem} problem */
  const item = (problem) => {
    const excerpt = excerpts[game.problems.indexOf(problem)];
    return html`<div
      class="problem callout column tight user-text ${isError(problem) ? 'bad' : ''}"
      data-code=${problem.code}
    >
      <p>
        <strong>${t('pdn.place', problem)}.</strong> ${describeProblem(problem, t, game.variant)}
        ${isError(problem) && game.moves.length > 0 ? t('games.kept') : nothing}
      </p>
      <p><code>${excerpt.before}<mark>${excerpt.marked}</mark>${excerpt.after}</code></p>
      ${correct ? button({ label: t('games.correct'), icon: 'edit', kind: 'quiet', action: 'correct', onClick: () => correct(excerpt) }) : nothing}
    </div>`;
  };
  const warnings = game.problems.filter((problem) => !isError(problem));
  const remarks = html`<details>
    <summary>${t('games.remarks', { notes: warnings.length })}</summary>
    ${warnings.map(item)}
  </details>`;
  return [game.problems.filter(isError).map(item), warnings.length > 0 ? remarks : nothing];
}
