/** @import { GameTree, Direction } from '../model/tree.js' */

/** @type {Record<string, Direction>} */
const KEYS = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'above',
  ArrowDown: 'below',
  Home: 'first',
  End: 'last',
};

/**
 * Moves a tree's cursor by a key.
 * @param {GameTree} tree
 * @param {KeyboardEvent} event
 * @param {Record<string, Direction>} [otherwise] keys that mean something else here
 */
export function stepByKey(tree, event, otherwise) {
  const step = otherwise?.[event.key] ?? KEYS[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (!step || modified || event.defaultPrevented) return;
  if (target.closest?.('input, textarea, select, dialog')) return;
  const goal = tree.goal(step);
  // With no variation to go to, these two keys still scroll.
  if (!goal && (step === 'above' || step === 'below')) return;
  event.preventDefault();
  if (goal) tree.goTo(goal);
}
