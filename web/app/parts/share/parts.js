// What the forms of sharing have in common.
import { html, nothing } from 'lit';
import { button } from '../../ui/buttons.js';
import { copy, selectable } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';

/** @type {(label: string, text: string, rows: number, more?: unknown) => unknown} */
export const copyable = (label, text, rows, more) =>
  html`${selectable(label, text, rows)}
    <div class="choices">
      ${more}
      ${button({ label: t('common.copy'), icon: 'copy', kind: 'primary', action: 'copy', onClick: () => copy(text) })}
    </div>`;

/** @type {(text: string | false) => unknown} */
export const note = (text) => (text ? html`<p class="muted">${text}</p>` : nothing);
