/** @import { PupilResults, Result } from '../../data/homework.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { localeOf } from '../../../i18n/language.js';
import { keysOf, UNTRIED } from '../../data/homework.js';
import { isSamePupil } from '../../data/kinds/sets.js';
import { batchesOf } from '../../data/library/types.js';
import { classResults, homeworkOf, sets } from '../../data/sets.js';
import { tool } from '../../ui/buttons.js';
import { askIfSure } from '../../ui/dialog.js';
import { printedInstead } from '../../ui/paper.js';
import { go } from '../../ui/router.js';
import { dateText, t } from '../../ui/words.js';
import { describeResult, header, medalOf, numberLabel, pictures, printTool } from './parts.js';

/** So many exercises fit the width of a sheet; the others go in further tables. */
const PRINTED_COLUMNS = 8;

/** @type {Result[]} */
const LEGEND = [
  { ...UNTRIED, outcome: 'solved' },
  { ...UNTRIED, outcome: 'solved', mistakes: 1 },
  { ...UNTRIED, outcome: 'tried' },
];

/** @param {Result | undefined} result none if the exercise was not in the set that this pupil had */
function cell(result) {
  if (!result) return html`<td><small>${t('sets.table.notGiven')}</small></td>`;
  const { outcome, mistakes, hints, wrong } = result;
  const untried = html`<span role="img" aria-label=${describeResult(result)}>–</span>`;
  return html`<td data-outcome=${outcome}>
    ${outcome === 'open' ? untried : medalOf(result)}
    ${mistakes > 0 ? html`<small>${t('sets.table.mistakes', { mistakes, wrong })}</small>` : nothing}
    ${hints > 0 ? html`<small>${t('sets.table.hints', { hints })}</small>` : nothing}
  </td>`;
}

/** @param {(Result | undefined)[]} results */
const tally = (results) =>
  `${results.filter((one) => one?.outcome === 'solved').length}\u00a0/\u00a0${results.filter(Boolean).length}`;

/** What the pupils have sent back: a row for each, and a column for each exercise. @type {(screen: Screen, id: string) => () => unknown} the set need not be on this device */
export function resultsPage(screen, id) {
  /** @type {() => unknown} */
  let printed = () => nothing;
  const paper = printedInstead(screen, () => printed());
  const pictureOf = pictures();
  screen.keepFocus(() => screen.find('[data-action=back]'));

  /** @param {PupilResults} report */
  async function remove(report) {
    if (!(await askIfSure(t('sets.table.remove', report), t('sets.table.removeHint')))) return;
    const entry = classResults.of(id);
    const others = entry.read()?.filter((one) => !isSamePupil(one, report)) ?? [];
    screen.requestUpdate();
    if (others.length > 0) return void entry.write(others);
    entry.remove();
    go('sets', { replace: true });
  }

  return () => {
    const locale = localeOf(t.language);
    const all = (classResults.of(id).read() ?? []).sort((a, b) =>
      a.name.localeCompare(b.name, locale),
    );
    const [latest] = [...all].sort((a, b) => b.sent - a.sent);
    const set = sets.of(id).read();
    const exercises = set && homeworkOf(id, set).tasks;
    const rows = all.map((report) => {
      const results = new Map(report.results);
      const keys = exercises
        ? keysOf(exercises, (key) => results.has(key))
        : latest.results.map(([key]) => key);
      return { report, results: keys.map((key) => results.get(key)) };
    });
    const columns = [...(rows[0]?.results.keys() ?? [])];
    const title = set?.title ?? latest?.title;
    const table = (/** @type {number[]} */ columns) =>
      html`<table>
        <thead>
          <tr>
            <th scope="col">${t('sets.table.pupil')}</th>
            <th scope="col">${t('sets.table.solved')}</th>
            ${columns.map((index) => html`<th scope="col">${numberLabel(index + 1)} ${exercises ? pictureOf(exercises[index]) : nothing}</th>`)}
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ({ report, results }) =>
              html`<tr>
                <th scope="row">
                  <bdi>${report.name}</bdi>
                  <small>${dateText(report.sent, { dateStyle: 'medium' })}</small>
                </th>
                <td><b>${tally(results)}</b></td>
                ${columns.map((index) => cell(results[index]))}
                <td>
                  ${tool({ label: t('sets.table.remove', report), icon: 'trash', bare: true, action: 'remove', onClick: () => remove(report) })}
                </td>
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${t('sets.table.solvedBy')}</th>
            <td></td>
            ${columns.map((index) => html`<td>${tally(rows.map(({ results }) => results[index]))}</td>`)}
            <td></td>
          </tr>
        </tfoot>
      </table>`;
    const legend = html`<p class="row muted legend" aria-hidden="true">
      ${LEGEND.map((result) => html`<span>${medalOf(result)} ${describeResult(result)}</span>`)}
    </p>`;
    printed = () => [
      html`<h2>${title}</h2>`,
      batchesOf(columns, PRINTED_COLUMNS).map(table),
      legend,
    ];
    const page = html`<div class="page wide">
      ${header(title, set && id, printTool())}
      <div class="results box" role="region" tabindex="0" aria-label=${t('sets.table.title')}>
        ${table(columns)}
      </div>
      ${legend}
      <p class="muted">${t('sets.table.hint')}</p>
    </div>`;
    return [page, paper];
  };
}
