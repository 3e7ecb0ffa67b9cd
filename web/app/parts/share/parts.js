// What the forms of sharing have in common.
import { html, nothing } from 'lit';
import { button } from '../../ui/buttons.js';
import { copy } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';

/** @type {(label: string, text: string, rows: number, more?: unknown) => unknown} */
export function copyable(label, text, rows, more) {
  /** @param {{ target: HTMLTextAreaElement }} event */
  const selectAll = ({ target }) => target.select();
  return html`<textarea
      readonly
      rows=${rows}
      aria-label=${label}
      .value=${text}
      @focus=${selectAll}
    ></textarea>
    <div class="choices">
      ${more}
      ${button({ label: t('common.copy'), icon: 'copy', kind: 'primary', action: 'copy', onClick: () => copy(text) })}
    </div>`;
}

/** @type {(text: string | false) => unknown} */
export const note = (text) => (text ? html`<p class="muted">${text}</p>` : nothing);
