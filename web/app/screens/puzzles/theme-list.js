/** @import { Puzzle } from './collection.js' */
import { html, nothing } from 'lit';
import { AIMS, MEANS, SHOTS } from '../../../model/themes.js';
import { t } from '../../ui/words.js';
import { isSolved, readResults } from './progress.js';
import { themeAddressOf, weakestThemes, withTheme } from './themes.js';

/** @type {(theme: string, tally: string) => unknown} */
const entry = (theme, tally) =>
  html`<li>
    <a class="card" href=${themeAddressOf(theme)} data-theme-name=${theme}>
      <b>${t(`themes.${theme}.name`)}</b> <small>${tally}</small>
    </a>
  </li>`;

/** @type {(name: string, entries: unknown[]) => unknown} */
const group = (name, entries) =>
  entries.length > 0
    ? html`<section class="stack" data-themes=${name}>
        <h3>${t(`puzzles.themes.${name}`)}</h3>
        <ul class="themes grid">
          ${entries}
        </ul>
      </section>`
    : nothing;

/** @param {Puzzle[][]} grades */
export function themeList(grades) {
  const results = readResults();
  /** @param {string[]} themes */
  const entries = (themes) =>
    themes.flatMap((theme) => {
      const puzzles = withTheme(grades, theme);
      const solved = puzzles.filter((one) => isSolved(results, one)).length;
      const tally = t('puzzles.solvedCount', { solved, total: puzzles.length });
      return puzzles.length > 0 ? [entry(theme, tally)] : [];
    });
  const weakest = weakestThemes(grades, results).map((one) =>
    entry(one.theme, t('puzzles.themes.atOnce', one)),
  );
  return [
    group('weakest', weakest),
    group('shots', entries(SHOTS)),
    group('others', entries([...MEANS, ...AIMS])),
  ];
}
