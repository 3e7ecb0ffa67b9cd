// Table mode: what follows an irregular move. The core has already judged it.

/** @import { Fault } from '../../../wasm/types.js' */
/** @import { Match } from './match.js' */
import { html } from 'lit';
import { ask } from '../ui/dialog.js';
import { letsStand } from './opponent.js';
import { other } from './options.js';
import { levelName, words } from './words.js';

/** @param {Fault[]} faults */
const nameFaults = (faults) => faults.map((fault) => words().table.faults[fault]).join(' ');

/** @type {(match: Match, stands: boolean, note: () => string) => void} */
function settle(match, stands, note) {
  match.remark(note, () => (stands ? match.game.letStand() : match.game.correct()));
}

/** The computer notices every fault, says so, and picks what suits it. @param {Match} match */
export function ruleOnFault(match) {
  const { record, fault } = match.game;
  if (!fault) return;
  match.consult(
    (computer) => letsStand(computer, record, fault.attempt.touched),
    (stands) =>
      settle(match, stands, () => {
        const t = words().table;
        const verdict = stands ? t.itLetsStand : t.itCorrects;
        return `${nameFaults(fault.faults)} ${verdict(levelName(match.options.level))}`;
      }),
  );
}

/** Between two people, a fault is only named when the opponent claims. @param {Match} match */
export async function claim(match) {
  const { fault, history } = match.game;
  if (!fault) {
    const earlier = history.slice(-2).some((entry) => 'setup' in entry);
    const stood = 'setup' in (history.at(-1) ?? {});
    match.remark(() => words().table[stood ? 'stands' : earlier ? 'covered' : 'regular']);
    return;
  }
  const t = words().table;
  const { moment } = match;
  const choice = await ask({
    title: t.irregular,
    body: html`<p class="callout bad">${nameFaults(fault.faults)}</p>
      <p>${t.chooses[other(fault.side)]}</p>`,
    choices: [
      { label: t.letStand, value: 'stands' },
      { label: t.correct, value: 'corrected', kind: 'primary' },
    ],
  });
  if (!choice || moment.aborted) return;
  const stands = choice === 'stands';
  settle(match, stands, () => {
    const { table } = words();
    return `${nameFaults(fault.faults)} ${stands ? table.stands : table.corrected}`;
  });
}
