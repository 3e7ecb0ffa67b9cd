// What is asked of a solver, and what they are told afterwards.
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Puzzle } from './collection.js' */
import { html, nothing } from 'lit';
import { lessonAddressOf, SHOTS } from '../../../model/themes.js';
import { settings } from '../../data/settings.js';
import { medal } from '../../parts/diagrams.js';
import { variantName } from '../../ui/variants.js';
import { t } from '../../ui/words.js';
import { balanceOf } from './balance.js';
import { aimOf } from './collection.js';
import { themeAddressOf } from './themes.js';

/** The tabs name the player's variant, so a title names any other. @type {(variant: Puzzle['variant'], title: string) => string} */
export const titleIn = (variant, title) =>
  variant === settings().variant ? title : `${variantName(variant)} · ${title}`;

/** @param {Puzzle} puzzle */
export const promptOf = (puzzle) => t(`puzzles.prompts.${aimOf(puzzle)}`, { side: puzzle.side });

/** @type {(puzzle: Puzzle, played: Ply[]) => string} */
export function praiseOf(puzzle, played) {
  const aim = aimOf(puzzle);
  if (aim !== 'win') return t(`puzzles.reached.${aim}`);
  const { given, taken, crowned } = balanceOf(played);
  return t('puzzles.reached.win', {
    given: t('puzzles.pieces', given),
    taken: t('puzzles.pieces', taken),
    crowned,
  });
}

/** @param {string | undefined} theme */
export const nameTheme = (theme) =>
  theme ? t('puzzles.themes.named', { name: t(`themes.${theme}.name`) }) : '';

/** A shot leads to its lesson, and another theme to more of the same. @type {(puzzle: Puzzle, theme: string | undefined) => unknown} */
export function themeLink({ variant }, theme) {
  if (!theme) return nothing;
  const href = SHOTS.includes(theme) ? lessonAddressOf(theme) : themeAddressOf(variant, theme);
  return html`<a data-action="theme" href=${href}>${nameTheme(theme)}</a>`;
}

const MEDALS = /** @type {const} */ ({
  solved: 'gold',
  helped: 'solved',
  seen: 'seen',
  tried: 'tried',
});

/** @param {import('./progress.js').Results[string]} result */
export const medalOf = (result) =>
  result ? medal(MEDALS[result], t(`puzzles.results.${result}`)) : nothing;
