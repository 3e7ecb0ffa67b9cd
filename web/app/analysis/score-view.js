import { html } from 'lit';
import { grammar } from '../../i18n/grammar.js';
import { settings } from '../settings/settings.js';
import { chancesOf, movesToWin } from './score.js';
import { words } from './words.js';

/** In men, from White's side, as draughts programs write it. @param {number} score */
export function scoreText(score) {
  const moves = movesToWin(score);
  const sign = score < 0 ? '−' : score > 0 ? '+' : '';
  if (moves !== null) return `${sign}${moves === 0 ? '∞' : ` ${words().winIn(moves)}`}`;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return sign + grammar(settings().language).number(Math.abs(score) / 100, digits);
}

/** A score on the colour of the side that is ahead. @param {number} score */
export const scorePill = (score) =>
  html`<span class="score ${score < 0 ? 'black' : 'white'}">${scoreText(score)}</span>`;

/** @param {number} score */
export const scoreBar = (score) =>
  html`<div class="balance" role="img" aria-label=${words().evaluation(scoreText(score))}>
    <svg viewBox="0 0 100 10" preserveAspectRatio="none">
      <rect width=${50 + 50 * chancesOf(score)} height="10" />
      <path d="M50 0v10" />
    </svg>
    ${scorePill(score)}
  </div>`;
