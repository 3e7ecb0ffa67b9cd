/** @import { Collection, Puzzle } from './collection.js' */
import { html } from 'lit';
import { pieceIcon } from '../../../board/art.js';
import { mascot } from '../../parts/coach.js';
import { tally } from '../../parts/diagrams.js';
import { link } from '../../ui/buttons.js';
import { t } from '../../ui/words.js';
import { addressOf, aimOf, sheetAddressOf } from './collection.js';
import { firstOpen, isSolved, readResults } from './progress.js';
import { themeList } from './theme-list.js';
import { titleIn } from './wording.js';

/** One more man on the pile for each grade, and a king at the top. @param {number} grade */
const pile = (grade) =>
  html`<span class="pile">
    ${Array.from({ length: Math.min(grade, 4) }, (_, at) => pieceIcon(grade === 5 && at === 3 ? 'W' : at % 2 ? 'b' : 'w'))}
  </span>`;

/** @type {(puzzles: Puzzle[], solved: number) => unknown} */
function gradeCard(puzzles, solved) {
  const next = firstOpen(puzzles) ?? puzzles[0];
  const { grade } = next;
  return html`<li class="card banner grade dense row" data-grade=${grade}>
    ${pile(grade)}
    <div class="stack">
      <h3 id="grade-${grade}">${t(`puzzles.grades.${grade}.name`)}</h3>
      <p>${t(`puzzles.grades.${grade}.about`)}</p>
      ${tally(solved, puzzles.length, t('puzzles.solvedCount', { solved, total: puzzles.length }))}
    </div>
    <div class="row" role="group" aria-labelledby="grade-${grade}">
      ${link(addressOf(next), { label: t('puzzles.solve'), icon: 'play', action: 'solve' })}
      ${link(sheetAddressOf(next), { label: t('puzzles.sheets'), icon: 'print', action: 'sheets' })}
    </div>
  </li>`;
}

/** @type {(collection: Collection, today: unknown) => unknown} */
export function overview(collection, today) {
  const { variant, grades } = collection;
  const results = readResults(variant);
  const onlyWins = grades.flat().every((puzzle) => aimOf(puzzle) === 'win');
  const counts = grades.map((puzzles) => puzzles.filter((one) => isSolved(results, one)).length);
  return html`<div class="page">
    ${today}
    <header class="banner row">
      ${mascot('calm')}
      <div class="stack">
        <h2>${titleIn(variant, t('puzzles.title', { total: grades.flat().length }))}</h2>
        <p>${t(onlyWins ? 'puzzles.pitchOfWins' : 'puzzles.pitch')}</p>
      </div>
    </header>
    <ol class="stack">
      ${grades.map((puzzles, at) => gradeCard(puzzles, counts[at]))}
    </ol>
    ${themeList(collection)}
    <p class="muted">${t('puzzles.computed')}</p>
  </div>`;
}
