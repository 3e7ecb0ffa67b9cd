import { html } from 'lit';

/** A sentence in which no line breaks at the dash of a move. @param {string} text */
export const keepMovesWhole = (text) =>
  text
    .split(/([a-h]?\d+-[a-h]?\d+)/)
    .map((part, index) => (index % 2 ? html`<span class="whole">${part}</span>` : part));
