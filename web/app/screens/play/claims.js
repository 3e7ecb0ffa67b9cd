// Table mode: what follows an irregular move. The core has already judged it.

/** @import { Variant } from '../../../../wasm/types.js' */
/** @import { PendingFault } from '../../../table/referee.js' */
/** @import { Match } from './match.js' */
import { html } from 'lit';
import { opposite } from '../../../board/geometry.js';
import { wordsOf } from '../../../board/words.js';
import { ask } from '../../ui/dialog.js';
import { t } from '../../ui/words.js';

/** @type {(fault: PendingFault, variant: Variant) => string} */
const nameFaults = ({ faults }, variant) =>
  faults.map((fault) => wordsOf(t, variant)(`play.table.faults.${fault}`)).join(' ');

/** @type {(ruling: { fault: PendingFault, stands: boolean }, variant: Variant, name?: string) => string} `name`: who ruled, if not here */
export function describeRuling({ fault, stands }, variant, name) {
  const [yes, no] = name
    ? ['play.table.itLetsStand', 'play.table.itCorrects']
    : ['play.table.stands', 'play.table.corrected'];
  return `${nameFaults(fault, variant)} ${t(stands ? yes : no, { name })}`;
}

/** @type {import('../../../table/opponents.js').Opponent['claim']} */
export async function askClaim(fault, { variant }, { signal }) {
  const choice = await ask({
    title: t('play.table.irregular'),
    body: html`<p class="callout bad">${nameFaults(fault, variant)}</p>
      <p>${t(`play.table.chooses.${opposite(fault.side)}`)}</p>`,
    choices: [
      { label: t('play.table.letStand'), value: 'stands' },
      { label: t('play.table.correct'), value: 'corrected', kind: 'primary' },
    ],
    signal,
  });
  return choice === undefined ? choice : choice === 'stands';
}

/** Between two people, a fault is only named when the opponent claims. @param {Match} match */
export function claim(match) {
  const { table } = match;
  table.finishTurn();
  if (table.fault) return table.claim();
  const [last, before] = [table.ply, table.ply.parent].map((ply) => ply?.parent && !ply.move);
  match.remark(() =>
    t(last ? 'play.table.stands' : before ? 'play.table.covered' : 'play.table.regular'),
  );
}
