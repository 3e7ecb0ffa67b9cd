import { html } from 'lit';
import en from '../../i18n/en/review.js';
import fr from '../../i18n/fr/review.js';
import nl from '../../i18n/nl/review.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });

/** A sentence in which no line breaks at the dash of a move. @param {string} text */
export const keepMovesWhole = (text) =>
  text
    .split(/(\d+-\d+)/)
    .map((part, index) => (index % 2 ? html`<span class="whole">${part}</span>` : part));
