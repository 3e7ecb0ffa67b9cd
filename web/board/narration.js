import en from '../i18n/en/input.js';
import fr from '../i18n/fr/input.js';
import nl from '../i18n/nl/input.js';
import { create } from './markup.js';

export const INPUT_WORDS = { fr, en, nl };

/**
 * Tells a player who cannot see the board what their press did. Moves and refusals are told by the game.
 * @param {import('./entry.js').Step | import('./hand.js').HandStep} step
 * @param {import('./view.js').Sketch} sketch
 * @param {import('../i18n/language.js').Language} language
 */
export function narrate(step, { path = [], targets = [], routes = [] }, language) {
  const words = INPUT_WORDS[language];
  const square = path.at(-1) ?? 0;
  if (step.type === 'select') return words.selected(square, targets);
  if (step.type === 'hop') return words.hopped(square, targets);
  if (step.type === 'cancel') return words.cancelled;
  if (step.type === 'choice') {
    const options = routes.map(({ captures = [] }, at) => `${at + 1}. ${words.take(captures)}.`);
    return [words.whichCapture, ...options, words.howToChoose].join(' ');
  }
  return 'square' in step ? words.hand[step.type](step.square) : '';
}

const KEPT_LINES = 4;

/** A live region. Each message is a new line, so that one said twice is heard twice. */
export class Announcer {
  element = create('div', { class: 'spoken', 'aria-live': 'polite' });

  /** @type {(text: string, language: string) => void} */
  say(text, language) {
    if (!text) return;
    this.element.append(create('p', { lang: language }, text));
    if (this.element.childElementCount > KEPT_LINES) this.element.firstElementChild?.remove();
  }
}
