import { create } from './markup.js';

/**
 * Tells a player who cannot see the board what their press did. Moves and refusals are told by the game.
 * @param {import('./entry.js').EntryEvent | import('./hand.js').HandEvent} step
 * @param {import('./view.js').Sketch} sketch
 * @param {import('../i18n/words.js').Words} t
 */
export function narrate(step, { path = [], targets = [], routes = [] }, t) {
  const reach = { square: path.at(-1), targets, count: targets.length };
  if (step.type === 'select') return t('game.input.selected', reach);
  if (step.type === 'hop') return t('game.input.hopped', reach);
  if (step.type === 'cancel') return t('game.input.cancelled');
  if (step.type === 'choice') {
    const options = routes.map(
      ({ captures: squares }, at) => `${at + 1}. ${t('game.input.take', { squares })}.`,
    );
    return [t('game.input.whichCapture'), ...options, t('game.input.howToChoose')].join(' ');
  }
  return 'square' in step ? t(`game.input.hand.${step.type}`, step) : '';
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
