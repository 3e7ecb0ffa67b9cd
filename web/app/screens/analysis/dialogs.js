/** @import { GameTree } from '../../../model/tree.js' */
import { html } from 'lit';
import { resultField } from '../../parts/library/result-field.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { t } from '../../ui/words.js';

const TAGS = /** @type {const} */ (['White', 'Black', 'Event', 'Site', 'Round', 'Date']);

/**
 * @template {string} Name
 * @param {{ action: Name, icon: import('../../ui/icons.js').IconName, disabled?: boolean }[]} entries
 * @returns {Promise<Name | undefined>}
 */
export const askFromMenu = (entries) =>
  openDialog({
    title: t('analysis.tools.more'),
    body: ({ close }) =>
      html`<div class="study-menu">
        ${entries.map((entry) => button({ ...entry, label: t(`analysis.menu.${entry.action}`), onClick: () => close(entry.action) }))}
      </div>`,
  });

/** @type {(tree: GameTree) => Promise<{ tags: Record<string, string>, result: string } | undefined>} */
export function askDetails(tree) {
  let { result } = tree;
  return openDialog({
    title: t('analysis.menu.details'),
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
              <span>${t(`analysis.details.tags.${tag}`)}</span>
              <input name=${tag} autocomplete="off" .value=${tree.tags[tag] ?? ''} />
            </label>`,
        )}
        ${resultField(result, (value) => (result = value))}
        <button class="button primary">${t('analysis.details.save')}</button>
      </form>`;
    },
  });
}
