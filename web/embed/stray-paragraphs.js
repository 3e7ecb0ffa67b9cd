// A CMS that wraps the tag in <p> and turns a blank line into </p><p> makes the browser close the
// element there. The end tag leaves no trace, so the rest is recognised by its look.
import { textOf } from './source.js';

const TAG = /\[\s*\w+\s[^\]\n]*\]/g;
const COMMENT = /\{[^}]*\}/g;
const MOVE = /\d+\s*[-–—x×:]\s*\d+/gi;
const RESULT = /(\*|(?<!\d)[012]\s*[-–—]\s*[012])$/;

/** @type {(text: string) => string} */
const movetextOf = (text) => text.replace(COMMENT, ' ').replace(TAG, ' ').trim();

/** The paragraph that ends with the element, if there is one. @param {Element} element */
function paragraphEndedBy(element) {
  const paragraph = element.closest('p');
  /** @type {Node | null} */
  let node = element;
  while (paragraph && node && node !== paragraph && !node.nextSibling) node = node.parentNode;
  return node === paragraph ? paragraph : null;
}

/** @type {(before: string, text: string) => boolean} */
function continues(before, text) {
  const [played, more] = [before, text].map(movetextOf);
  const moves = more.match(MOVE) ?? [];
  // A few words may be typing mistakes, which the reader will point out.
  if (wordsIn(text) > moves.length / 3) return false;
  if (text.search(TAG) === 0) return true;
  if (RESULT.test(played)) return false;
  if (moves.length === 0) return more === '' ? text !== '' : /^[*)\s]+$/.test(more);
  // An article may well print the same moves under its board.
  return moves[0] !== played.match(MOVE)?.[0];
}

/** @param {string} text */
const wordsIn = (text) => movetextOf(text).match(/\p{L}{2,}/gu)?.length ?? 0;

/** Gives an element back the paragraphs of PDN that fell out of it. @param {Element} element */
export function takeBackParagraphs(element) {
  let taken = textOf(element);
  /** @type {Element[]} */
  let blocks = [];
  /** @type {Element | null} */
  let block = paragraphEndedBy(element);
  while ((block = block?.nextElementSibling ?? null)) {
    if (!block.matches('p, ol') || block.querySelector('damier-board, img, script')) return;
    blocks.push(block);
    const text = blocks.map(textOf).join('\n');
    // A comment may run over several paragraphs.
    if (!text || /\{[^{}]*$/.test(taken + text)) continue;
    const opening = /\{[^{}]*$/.exec(taken)?.[0] ?? '';
    if (!continues(taken.slice(0, taken.length - opening.length), opening + text)) return;
    element.append(`\n\n${text}`);
    taken += `\n${text}`;
    // Words may be the article's own, from after the end tag.
    if (wordsIn(opening + text) === 0)
      for (const one of blocks) one.toggleAttribute('hidden', true);
    blocks = [];
  }
}
