// What is asked of a solver, and what they are told afterwards.
/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { Puzzle } from './collection.js' */
import { html, nothing } from 'lit';
import { lessonAddressOf, SHOTS } from '../../../model/themes.js';
import { t } from '../../ui/words.js';
import { balanceOf } from './balance.js';
import { aimOf } from './collection.js';
import { themeAddressOf } from './themes.js';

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

/** The theme that was being drilled, or else the most particular: the miner lists that first. @type {(puzzle: Puzzle, series: string | null) => string | undefined} */
export const themeOf = ({ themes }, series) => themes.find((one) => one === series) ?? themes[0];

/** A shot leads to its lesson, and another theme to more of the same. @param {string | undefined} theme */
export const themeLink = (theme) =>
  theme
    ? html`<a
        data-action="theme"
        href=${SHOTS.includes(theme) ? lessonAddressOf(theme) : themeAddressOf(theme)}
        >${t('puzzles.themes.named', { name: t(`themes.${theme}.name`) })}</a
      >`
    : nothing;
