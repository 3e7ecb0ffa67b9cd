import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import './fields.js'; // It brings the style of segments.

/**
 * A choice among pictures, as radio buttons of one `group`.
 * @param {string} group
 * @param {{ value: string, label: string, face: unknown, checked: boolean, onChoose: () => void, kind?: string }[]} options
 */
export const tiles = (group, options) =>
  html`<div class="tiles segments">
    ${options.map(
      ({ value, label, face, checked, onChoose, kind }) =>
        html`<label class=${kind ?? nothing}>
          <input
            type="radio"
            name=${group}
            value=${value}
            aria-label=${label}
            title=${label}
            .checked=${live(checked)}
            @change=${onChoose}
          />
          <span aria-hidden="true">${face}</span>
        </label>`,
    )}
  </div>`;
