import { html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LANGUAGE_NAMES } from '../../i18n/language.js';
import { button, tool } from './buttons.js';
import { t } from './words.js';

/**
 * @typedef {object} Options
 * @property {'info' | 'warning'} [kind]
 * @property {{ label: string, run: () => unknown }} [action]
 * @property {string} [id] a notice replaces an earlier one with the same id; the text by default
 * @typedef {Options & { text: string, id: string }} Notice
 */

const READING_MS = 5000;

/** @type {Notice[]} */
let notices = [];

/** In the page from the start: a live region is only heard if it was there before its text. */
const noticeArea = document.createElement('div');
noticeArea.className = 'notices centred';
noticeArea.setAttribute('aria-live', 'polite');

/** Behind a modal dialog a notice is neither seen nor heard, so they go into the one on top. */
export function placeNotices() {
  [...document.querySelectorAll('main, dialog[open]')].at(-1)?.append(noticeArea);
}

/** @param {Notice} notice */
const stays = ({ kind, action }) => kind === 'warning' || action !== undefined;

/** @param {Notice} notice */
function view(notice) {
  const { text, kind, action } = notice;
  const close = () => withdraw(notice);
  const act = () => {
    close();
    action?.run();
  };
  return html`<div class="notice small bar dense ${kind ?? ''}">
    <p>${text}</p>
    ${action ? button({ label: action.label, kind: 'quiet', onClick: act }) : nothing}
    ${stays(notice) ? tool({ label: t('common.close'), icon: 'close', bare: true, onClick: close }) : nothing}
  </div>`;
}

/** @param {Notice[]} list */
function show(list) {
  notices = list;
  render(
    repeat(notices, (notice) => notice, view),
    noticeArea,
  );
}

/** @param {Notice} notice */
const withdraw = (notice) => show(notices.filter((other) => other !== notice));

/**
 * Shows a short message and has it read aloud. A warning, or one with an action, stays until closed.
 * @param {string} text
 * @param {Options} [options]
 */
export function notify(text, options = {}) {
  const notice = { ...options, text, id: options.id ?? text };
  show([...notices.filter(({ id }) => id !== notice.id), notice]);
  if (!stays(notice)) setTimeout(() => withdraw(notice), READING_MS);
}

/** @type {(text: string, id?: string) => void} */
export const warn = (text, id) => notify(text, { kind: 'warning', id });

/** @param {import('../../i18n/language.js').Language} language */
export const sayLanguageIsMissing = (language) =>
  warn(t('common.offline.needsLanguage', { language: LANGUAGE_NAMES[language] }), 'language');

/** Words that stand out in the page, if there are any. @type {(text: unknown, kind?: string, role?: 'alert' | 'status') => unknown} */
export const callout = (text, kind, role) =>
  text ? html`<p class="callout ${kind}" role=${role ?? nothing}>${text}</p>` : nothing;

/** Nothing, unless a job is under way. @type {(label: string | undefined, share?: number) => unknown} */
export const progressBar = (label, share) =>
  share === undefined ? nothing : html`<progress aria-label=${label} value=${share}></progress>`;
