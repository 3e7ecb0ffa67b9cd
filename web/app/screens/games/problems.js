/** @import { PdnProblem } from '../../../../wasm/types.js' */
/** @import { Excerpt } from './excerpts.js' */
/** @import { Reading } from './reading.js' */
import { html, nothing } from 'lit';
import { describeProblem } from '../../../model/pdn-problems.js';
import { button } from '../../ui/buttons.js';
import { t } from '../../ui/words.js';

/**
 * A game's problems, each with its line of the text. Errors show at once, warnings on request.
 * @param {Reading} reading
 * @param {(excerpt: Excerpt) => void} [correct] opens the text there
 */
export function problemsOf({ game, excerpts }, correct) {
  /** @param {PdnProblem} problem */
  const item = (problem) => {
    const excerpt = excerpts[game.problems.indexOf(problem)];
    const isError = problem.severity === 'error';
    const onClick = () => correct?.(excerpt);
    return html`<div class="problem callout ${isError ? 'bad' : ''}" data-code=${problem.code}>
      <p>
        <strong>${t('pdn.place', problem)}.</strong> ${describeProblem(problem, t)}
        ${isError && game.moves.length > 0 ? t('games.kept') : nothing}
      </p>
      <p><code>${excerpt.before}<mark>${excerpt.marked}</mark>${excerpt.after}</code></p>
      ${correct ? button({ label: t('games.correct'), icon: 'edit', kind: 'quiet', action: 'correct', onClick }) : nothing}
    </div>`;
  };
  const errors = game.problems.filter(({ severity }) => severity === 'error');
  const warnings = game.problems.filter(({ severity }) => severity !== 'error');
  return html`${errors.map(item)}
  ${
    warnings.length > 0
      ? html`<details>
          <summary>${t('games.remarks', { notes: warnings.length })}</summary>
          ${warnings.map(item)}
        </details>`
      : nothing
  }`;
}
