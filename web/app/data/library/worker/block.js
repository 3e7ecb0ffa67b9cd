// Games are stored a few hundred together, as IndexedDB costs far more by the record than by the byte.
/** @import { WholeGame, Heading } from '../types.js' */
/** @import { Change } from './disk.js' */
import { CARD_END, readCard } from '../../../../../wasm/archive.js';
import { USUAL } from '../../../../board/geometry.js';
import { resultText } from '../../../../board/words.js';
import { Stale } from './disk.js';
import { wordsOf } from './words.js';

/** @typedef {Heading & { block: Block, index: number }} Row its `collection` is empty once it is deleted */
/** @typedef {{ cards: string, words: string, results: string[], lines: Uint8Array, ends: Uint32Array }} StoredIndex */
/** @typedef {Omit<StoredIndex, 'cards' | 'words'> & { cards: () => string[], words: string[] }} Index what lists and searches read */
/** @typedef {{ key: string, rows: Row[], isOld: boolean, index?: Promise<Index> }} Block only its headings ever change; `isOld`: they name no variants */

/** One text stands for a column that has no other. @param {string[]} texts */
const columnOf = (texts) => (texts.every((text) => text === texts[0]) ? texts[0] : texts);
/** @type {<Text extends string>(column: Text | Text[], index: number) => Text} */
const cellOf = (column, index) => (Array.isArray(column) ? column[index] : column);

/** Column by column, which is several times quicker to read back. @type {(key: string, headings: Heading[]) => any} */
export const storedHeadings = (key, headings) => ({
  key,
  id: headings.map(({ id }) => id),
  print: columnOf(headings.map(({ print }) => print)),
  collection: columnOf(headings.map(({ collection }) => collection)),
  variant: columnOf(headings.map(({ variant }) => variant)),
  added: Float64Array.from(headings, ({ added }) => added),
  rank: Uint32Array.from(headings, ({ rank }) => rank),
  soundness: Uint8Array.from(headings, ({ soundness }) => soundness),
  worked: Uint8Array.from(headings, ({ hasRecord }) => Number(hasRecord)),
});

/** @param {any} stored from `storedHeadings` */
export function blockOf(stored) {
  const { key, id: ids, print, collection, variant, added, rank, soundness, worked } = stored;
  /** @type {Block} */
  const block = { key, rows: [], isOld: !variant };
  block.rows = ids.map((/** @type {string} */ id, /** @type {number} */ index) => ({
    id,
    print: cellOf(print, index),
    collection: cellOf(collection, index),
    variant: cellOf(variant ?? USUAL, index),
    added: added[index],
    rank: rank[index],
    soundness: soundness[index],
    hasRecord: worked[index] === 1,
    block,
    index,
  }));
  return block;
}

/** A search for words reads few of the cards. @type {(stored?: StoredIndex) => Index} */
export function indexOf(stored) {
  if (!stored) throw new Stale();
  /** @type {string[] | undefined} */
  let split;
  const cards = () => (split ??= stored.cards.split(CARD_END));
  return { ...stored, cards, words: stored.words.split(CARD_END) };
}

/** @type {(entries: WholeGame[]) => StoredIndex} */
function storedIndex(entries) {
  let size = 0;
  const ends = Uint32Array.from(entries, ({ line }) => (size += line.length));
  const lines = new Uint8Array(size);
  entries.forEach(({ line }, index) => lines.set(line, ends[index] - line.length));
  const cards = entries.map(({ card }) => readCard(card));
  const shown = cards.map((card, at) => ({
    ...card,
    result: resultText(card.result, entries[at].variant),
  }));
  return {
    cards: entries.map(({ card }) => card).join(CARD_END),
    words: shown.map(wordsOf).join(CARD_END),
    results: cards.map(({ result }) => result),
    lines,
    ends,
  };
}

/** @type {(key: string, entries: WholeGame[]) => Change[]} */
export function writeBlock(key, entries) {
  const headings = entries.map((entry) => ({ ...entry, hasRecord: Boolean(entry.version) }));
  return [
    ['headings', key, storedHeadings(key, headings)],
    ['indexes', key, storedIndex(entries)],
    ['sources', key, entries.map(({ text, origin }) => (origin ? { text, origin } : { text }))],
  ];
}

/** @type {(key: string) => Change[]} */
export const eraseBlock = (key) => [
  ['headings', key],
  ['indexes', key],
  ['sources', key],
];
