/** @import { GameRecord } from '../../game/record.js' */
/** @import { SavedWork } from './drafts.js' */
import { html, nothing } from 'lit';
import { describeTags } from '../../game/record-notes.js';
import { settings } from '../settings/settings.js';
import { button, tool } from '../ui/buttons.js';
import { ask, openDialog } from '../ui/dialog.js';
import { select } from '../ui/fields.js';
import { common } from '../ui/words.js';
import { draftRecord, drafts } from './drafts.js';
import { words } from './words.js';

const TAGS = /** @type {const} */ (['White', 'Black', 'Event', 'Site', 'Date']);
const RESULTS = ['*', '2-0', '1-1', '0-2', '0-0'];
const PREVIEW_PLIES = 4;

/**
 * @template {string} Name
 * @param {{ action: Name, icon: import('../ui/icons.js').IconName, label: string, disabled?: boolean }[]} entries
 * @returns {Promise<Name | undefined>}
 */
export const askFromMenu = (entries) =>
  openDialog({
    title: words().tools.more,
    body: ({ close }) =>
      html`<div class="study-menu">
        ${entries.map((entry) => button({ ...entry, onClick: () => close(entry.action) }))}
      </div>`,
  });

/** @type {(record: GameRecord) => Promise<{ tags: Record<string, string>, result: string } | undefined>} */
export function askDetails(record) {
  const t = words().details;
  let { result } = record;
  return openDialog({
    title: words().menu.details,
    body: ({ close }) => {
      /** @param {SubmitEvent & { target: HTMLFormElement }} event */
      const submit = (event) => {
        event.preventDefault();
        const form = new FormData(event.target);
        close({
          tags: Object.fromEntries(TAGS.map((tag) => [tag, String(form.get(tag)).trim()])),
          result,
        });
      };
      return html`<form class="stack" @submit=${submit}>
        ${TAGS.map(
          (tag) =>
            html`<label class="field">
              <span>${t.tags[tag]}</span>
              <input name=${tag} autocomplete="off" .value=${record.tags[tag] ?? ''} />
            </label>`,
        )}
        ${select({
          label: t.result,
          value: result,
          options: RESULTS.map((value) => ({ value, label: value === '*' ? t.unfinished : value })),
          onChange: (value) => (result = value),
        })}
        <button class="button primary">${t.save}</button>
      </form>`;
    },
  });
}

/** @param {SavedWork} saved */
function titleOf({ game }) {
  const { players, details } = describeTags(game.tags);
  const moves = game.moves.slice(0, PREVIEW_PLIES).flatMap(({ text }) => text ?? []);
  return players || details || moves.join(' ') || words().saved.untitled;
}

/** Lists the saved analyses. @returns {Promise<(SavedWork & { id: string }) | undefined>} the one to open */
export function askDraft() {
  const t = words().saved;
  const date = new Intl.DateTimeFormat(settings().language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return openDialog({
    title: words().menu.saved,
    body: ({ close, refresh }) => {
      /** @param {SavedWork & { id: string }} saved */
      const remove = async (saved) => {
        const choices = [
          { label: common().cancel, value: false },
          { label: common().remove, value: true, kind: /** @type {const} */ ('danger') },
        ];
        if (await ask({ title: t.confirm, body: titleOf(saved), choices }))
          draftRecord(saved.id).remove();
        refresh();
      };
      const items = drafts().map(
        (saved) =>
          html`<li>
            <button type="button" class="draft" @click=${() => close(saved)}>
              <b>${titleOf(saved)}</b> <span class="muted">${date.format(saved.updated)}</span>
            </button>
            ${tool({ label: t.remove(titleOf(saved)), icon: 'trash', bare: true, action: 'remove', onClick: () => remove(saved) })}
          </li>`,
      );
      return html`<p class="muted">${t.hint}</p>
        ${
          items.length > 0
            ? html`<ul class="items">
                ${items}
              </ul>`
            : nothing
        }`;
    },
  });
}
