/** @import { Collection } from './collection.js' */
import { html, nothing } from 'lit';
import { AIMS, MEANS, SHOTS } from '../../../model/themes.js';
import { t } from '../../ui/words.js';
import { isSolved, readResults } from './progress.js';
import { themeAddressOf, weakestThemes, withTheme } from './themes.js';

/** @type {(variant: Collection['variant'], theme: string, tally: string) => unknown} */
const entry = (variant, theme, tally) =>
  html`<li>
    <a class="card" href=${themeAddressOf(variant, theme)} data-theme-name=${theme}>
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

/** @param {Collection} collection */
export function themeList({ variant, grades }) {
  const results = readResults(variant);
  /** @param {string[]} themes */
  const entries = (themes) =>
    themes.flatMap((theme) => {
      const puzzles = withTheme(grades, theme);
      const solved = puzzles.filter((one) => isSolved(results, one)).length;
      const tally = t('puzzles.solvedCount', { solved, total: puzzles.length });
      return puzzles.length > 0 ? [entry(variant, theme, tally)] : [];
    });
  const weakest = weakestThemes(grades, results).map((one) =>
    entry(variant, one.theme, t('puzzles.themes.atOnce', one)),
  );
  const shots = entries(SHOTS);
  return [
    group('weakest', weakest),
    group('shots', shots),
    group(shots.length > 0 ? 'others' : 'all', entries([...MEANS, ...AIMS])),
  ];
}
