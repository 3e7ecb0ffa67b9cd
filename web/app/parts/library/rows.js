// The lines of a list of games.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Unreadable } from '../../data/filing.js' */
/** @import { Listed } from '../../data/library/types.js' */
import { html, nothing } from 'lit';
import { READ_IN_PART, READ_WHOLE } from '../../../../wasm/archive.js';
import { describeProblem, isError } from '../../../model/pdn-problems.js';
import { journal } from '../../data/games.js';
import { tool } from '../../ui/buttons.js';
import { askIfSure } from '../../ui/dialog.js';
import { download } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';
import { reportFailure, summaryOf } from './names.js';

/** @type {Record<string, string>} */
const TONES = { won: 'good', lost: 'bad' };

/** @type {(damier: Damier, listing: import('./listing.js').Listing) => (game: Listed, index: number) => unknown} */
export const gameRow = (damier, listing) => (game, index) => {
  const { title, facts, outcome, result } = summaryOf(game);
  const isCut = game.soundness >= READ_IN_PART;
  const { unread, variant } = game;
  const cause = unread && damier.readPdn(unread, { variant })[0]?.problems.find(isError);
  const badge = outcome
    ? html`<span class="badge ${TONES[outcome] ?? ''}">${t(`history.standing.${outcome}`)}</span>`
    : html`<span>${result}</span>`;
  return html`<li>
    <label class="check centred">
      <input
        type="checkbox"
        aria-label=${t('history.select', { title })}
        .checked=${listing.ticked === 'all' || listing.ticked.has(game.id)}
        @change=${() => listing.toggle(game.id).catch(reportFailure)}
      />
    </label>
    <button
      type="button"
      class="game entry"
      data-game=${index}
      data-id=${game.id}
      data-action=${outcome === 'open' ? 'resume' : nothing}
      @click=${() => listing.open(game, index)}
    >
      <strong>${title}</strong>
      <span class="outcome grid strong whole">
        ${badge}
        ${game.soundness === READ_WHOLE ? nothing : html`<span class="badge ${isCut ? 'bad' : ''}">${t(isCut ? 'history.error' : 'history.remark')}</span>`}
      </span>
      <span class="muted">${cause ? describeProblem(cause, t, variant) : facts.join(' · ')}</span>
    </button>
  </li>`;
};

/** @type {(game: Unreadable, onRemoved: () => void) => unknown} */
export function unreadableRow({ id, fault, text }, onRemoved) {
  const save = () => download(`damier-${id}.json`, text);
  async function remove() {
    if (!(await askIfSure(t('history.removeTitle'), t('history.removeBody')))) return;
    journal.of(id).remove();
    onRemoved();
  }
  return html`<li class="unreadable bar">
    <div class="fill user-text">
      <strong>${t(`history.unreadable.${fault}`)}</strong>
      <p class="muted">${t(`common.storage.${fault}`)}</p>
    </div>
    ${tool({ label: t('common.download'), icon: 'download', bare: true, action: 'download', onClick: save })}
    ${tool({ label: t('common.remove'), icon: 'trash', bare: true, action: 'remove', onClick: remove })}
  </li>`;
}
