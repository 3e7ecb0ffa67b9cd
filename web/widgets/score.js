/** @import { Words } from '../i18n/words.js' */
import { html } from 'lit/html.js';
import { chancesOf, movesToWin } from '../model/score.js';

/** @typedef {number | 'draw'} Score for White; `draw` only where that is proved */

/** In men, from White's side, as draughts programs write it. @type {(score: Score, t: Words) => string} */
export function scoreText(score, t) {
  if (score === 'draw') return t('game.score.draw');
  const moves = movesToWin(score);
  const sign = score < 0 ? '−' : score > 0 ? '+' : '';
  if (moves !== null) return `${sign}${moves === 0 ? '∞' : ` ${t('game.score.winIn', { moves })}`}`;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return sign + (Math.abs(score) / 100).toLocaleString(t.language, digits);
}

/** A score on the colour of the side that is ahead. @type {(score: Score, t: Words) => unknown} */
export const scorePill = (score, t) =>
  html`<span class="score whole ${Number(score) < 0 ? 'black' : 'white'}"
    >${scoreText(score, t)}</span
  >`;

/** @type {(score: Score, t: Words) => unknown} */
export const scoreBar = (score, t) =>
  html`<div
    class="balance bar"
    role="img"
    aria-label=${t('game.score.evaluation', { score: scoreText(score, t) })}
  >
    <svg viewBox="0 0 100 10" preserveAspectRatio="none">
      <rect width=${50 + 50 * chancesOf(score === 'draw' ? 0 : score)} height="10" />
      <path d="M50 0v10" />
    </svg>
    ${scorePill(score, t)}
  </div>`;
