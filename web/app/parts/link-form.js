import { html } from 'lit';
import { form } from '../ui/fields.js';

/**
 * Where a link that did not open the page by itself can be pasted.
 * @param {{ label: string, submit: string, onText: (text: string) => unknown, more?: unknown }} options `more`: other ways in
 */
export const linkForm = ({ label, submit, onText, more }) =>
  form(
    html`<label class="field">
        <span>${label}</span>
        <textarea name="link" rows="3" required spellcheck="false" autocapitalize="off"></textarea>
      </label>
      <div class="row"><button class="button" data-action="open">${submit}</button>${more}</div>`,
    ({ link }) => onText(link),
    'card',
  );
