import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { t } from '../../ui/words.js';

/**
 * The ways in: a file, or a text.
 * @param {object} options
 * @param {{ text: string }} options.draft
 * @param {unknown} options.messages about the last try
 * @param {(source: File[] | string) => void} options.open
 * @param {() => void} options.refresh
 */
export function opener({ draft, messages, open, refresh }) {
  /** @param {{ target: HTMLInputElement }} event */
  const chosen = ({ target }) => {
    const files = [...(target.files ?? [])];
    // Otherwise the same file, corrected meanwhile, could not be chosen again.
    target.value = '';
    if (files.length > 0) open(files);
  };
  /** @param {{ target: HTMLTextAreaElement }} event */
  const typed = ({ target }) => {
    draft.text = target.value;
    refresh();
  };
  // The field takes any file: phones grey out those whose extension they do not know.
  return html`<div class="page">
    <h2 class="visually-hidden">${t('games.title')}</h2>
    <div class="drop">
      ${icon('upload')}
      <label class="button primary">
        ${t('games.choose')}
        <input class="visually-hidden" type="file" multiple @change=${chosen} />
      </label>
      <p class="by-mouse">${t('games.drop')}</p>
      <p class="muted">${t('games.private')}</p>
    </div>
    <div class="messages stack" role="alert">${messages}</div>
    <label class="field">
      <span>${t('games.paste')}</span>
      <textarea
        rows="6"
        spellcheck="false"
        autocapitalize="off"
        placeholder="1. 32-28 19-23 2. 28x19 14x23"
        .value=${live(draft.text)}
        @input=${typed}
      ></textarea>
    </label>
    <div class="row">
      ${button({ label: t('games.read'), kind: draft.text ? 'primary' : undefined, action: 'read', onClick: () => open(draft.text) })}
    </div>
  </div>`;
}
