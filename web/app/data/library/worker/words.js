// Searching the tags of games.
/** @import { readCard } from '../../../../../wasm/archive.js' */

/** Letters that Unicode does not take apart. @type {Record<string, string>} */
const PLAIN = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' };

/** Without case, accents or punctuation; each word follows a space. @param {string} text */
function folded(text) {
  const plain = /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .replace(/[øłđıßæœς]/g, (letter) => PLAIN[letter]);
  return ` ${plain.replace(/['’]/g, '')}`.replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** White's name, Black's and the rest, parted by `|`. @param {ReturnType<typeof readCard>} card */
export function wordsOf({ tags: { White, Black, ...tags }, result, others }) {
  return [White, Black, ...Object.values(tags), result, others].map(folded).join('|');
}

/** What must be found: a date or a result as a whole, a short word at the start of one, any other anywhere. @param {string} text */
const termsOf = (text) =>
  (text.match(/\d+(?:[-./]\d+)+|(?:(?!\d+[-./]\d)[^\s,.;-])+/g) ?? [])
    .map((word) => folded(word).trimEnd())
    .filter(Boolean)
    .map((term) => (/^ (\d[\d ]*|[a-z]{1,2})$/.test(term) ? term : term.slice(1)));

/** @param {string} term */
const isInitial = (term) => /^ ?\p{Script=Latin}$|^ ?\p{Script=Cyrillic}$/u.test(term);

/** @type {(terms: string[], side?: string) => (words: string) => boolean} */
function describes(terms, side) {
  const initials = terms.filter(isInitial).map((term) => ` ${term.trim()}`);
  const others = terms.filter((term) => !isInitial(term));
  const all = [...others, ...initials];
  // An initial belongs to a name, so it counts only in a tag that has another of the words.
  const isNamedIn = (/** @type {string} */ tag) =>
    initials.every((term) => tag.includes(term)) &&
    (others.length === 0 || others.some((term) => tag.includes(term)));
  return (words) => {
    if (!all.every((term) => words.includes(term))) return false;
    if (!side && initials.length === 0) return true;
    const tags = words.split('|');
    if (!side) return tags.some(isNamedIn);
    const [own, rival] = side === 'white' ? tags : [tags[1], tags[0]];
    return isNamedIn(own) && all.every((term) => own.includes(term) || !rival.includes(term));
  };
}

/**
 * The test of a game's `wordsOf`, or undefined if the query has no word. In "Name – Other", the
 * colour is that of the first.
 * @type {(query: string, side?: string) => ((words: string) => boolean) | undefined}
 */
export function wordTest(query, side) {
  const tests = query
    .split(/\s-\s|[–—]/)
    .map(termsOf)
    .filter((terms) => terms.length > 0)
    .map((terms, index) => describes(terms, index === 0 ? side : undefined));
  return tests.length > 0 ? (words) => tests.every((test) => test(words)) : undefined;
}
