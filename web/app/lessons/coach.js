import { html, nothing, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** @typedef {'calm' | 'sorry' | 'glad'} Mood */

const OPEN_EYES = svg`<path d="M38 59v3M62 59v3" stroke-width="7" />`;

const FACES = {
  calm: svg`${OPEN_EYES}<path d="M44 70q6 6 12 0" />`,
  sorry: svg`${OPEN_EYES}<path d="M45 74q5-4 10 0" />`,
  glad: svg`<path d="M33 62q5-8 10 0M57 62q5-8 10 0" />
    <path d="M42 68h16q-1 10-8 10t-8-10z" fill="#a3402e" stroke-width="2" />`,
};

/** A white man with a face. Success crowns him. @param {Mood} mood */
export const mascot = (mood) =>
  html`<svg class="mascot ${mood}" viewBox="0 0 100 100" aria-hidden="true">
    <ellipse cx="50" cy="83" rx="42" ry="13" opacity="0.14" />
    <g stroke="#4a3626" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">
      <path d="M8 36v34a42 17 0 0 0 84 0V36z" fill="#f0e2c6" />
      <ellipse cx="50" cy="36" rx="42" ry="16" fill="#faf4e6" />
      <ellipse cx="50" cy="36" rx="26" ry="8.5" fill="none" opacity="0.25" />
      <path d="M24 68h3M73 68h3" stroke="#e9a48c" stroke-width="8" opacity="0.7" />
      <g fill="none" stroke-width="3">${FACES[mood]}</g>
      ${mood === 'glad' ? svg`<path class="crown" d="M33 38 28 11l13 10 9-17 9 17 13-10-5 27q-17 7-34 0z" fill="#f2b632" />` : nothing}
    </g>
  </svg>`;

/** @type {Record<string, Mood>} */
const MOODS = { refusal: 'sorry', error: 'sorry', success: 'glad' };

/**
 * The coach and what he says: the task, and under it his word on the last try. Both are announced
 * by the board, so this is no live region.
 * @type {(task: unknown, message: { text: string, tone: string } | null) => unknown}
 */
export function coach(task, message) {
  const mood = MOODS[message?.tone ?? ''] ?? 'calm';
  return html`<div class="coach ${mood}">
    ${keyed(mood, mascot(mood))}
    <div class="bubble">
      ${mood === 'glad' ? nothing : html`<p class="task">${task}</p>`}
      ${message ? html`<p class="feedback">${message.text}</p>` : nothing}
    </div>
  </div>`;
}
