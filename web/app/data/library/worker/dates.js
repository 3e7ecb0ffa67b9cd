// The filter by dates. They are read from the cards, so that games stored earlier need no new index.
/** @import { Index } from './block.js' */
import { readCard } from '../../../../../wasm/archive.js';
import { spansOf } from '../../../../model/dates.js';

/** @type {WeakMap<Index, ReturnType<typeof spansOf>[]>} */
const known = new WeakMap();

/** @param {Index} index */
function spansIn(index) {
  /** @type {Map<string, ReturnType<typeof spansOf>>} */
  const byText = new Map();
  const spans = index.cards().map((card) => {
    const { Date: date = '' } = readCard(card).tags;
    const read = byText.get(date) ?? spansOf(date);
    byText.set(date, read);
    return read;
  });
  known.set(index, spans);
  return spans;
}

/** @type {(from: string, to: string) => (index: Index, at: number) => boolean} */
export function dateTest(from, to) {
  const [start, end] = [spansOf(from)[0]?.[0] ?? 0, spansOf(to)[0]?.[1] ?? Infinity];
  if (!start && end === Infinity) return () => true;
  return (index, at) =>
    (known.get(index) ?? spansIn(index))[at].some(([first, last]) => last >= start && first <= end);
}
