import { html } from 'lit';

/**
 * Asks for one line of text.
 * @param {{ label: string, most: number, submit: string, value?: string, primary?: boolean, onText: (text: string) => unknown }} form
 */
export function textForm({ label, most, submit, value = '', primary = true, onText }) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const done = (event) => {
    event.preventDefault();
    onText(String(new FormData(event.target).get('text')).trim().slice(0, most));
  };
  return html`<form class="stack" @submit=${done}>
    <label class="field">
      <span>${label}</span>
      <input
        name="text"
        required
        pattern=".*\\S.*"
        maxlength=${most}
        autocomplete="off"
        .value=${value}
      />
    </label>
    <button class="button ${primary ? 'primary' : ''}" data-action="submit">${submit}</button>
  </form>`;
}
