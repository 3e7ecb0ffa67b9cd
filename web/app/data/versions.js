// How two versions of a record meet, whether they come from two tabs, a backup or a migration.
import { checkOf, randomDigits } from './ids.js';

/**
 * The last write of each of the latest writers that a version goes on from, its own first.
 * @typedef {[writer: string, count: number][]} Revision
 */
/**
 * @template [T=any]
 * @typedef {{ revision: Revision, data: T }} Version
 */

/** A version that is older than these is told by its contents instead. */
const MOST_WRITERS = 20;

/** This page's writes that nothing has gone on from yet. Each is continued once, so no two get one name. */
const tips = new Set();

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {any} revision */
export const isRevision = (revision) =>
  revision.length > 0 &&
  revision.every(
    (/** @type {Revision[0]} */ [writer, count]) =>
      /^[\dA-Za-z]+$/.test(writer) && Number.isSafeInteger(count),
  );

/** What was stored before there were revisions gets the same one on every device. @type {<T>(data: T) => Version<T>} */
export const firstVersion = (data) => ({ revision: [[checkOf(JSON.stringify(data)), 1]], data });

/** The revision of a write that goes on from another. @type {(base?: Revision) => Revision} */
export function nextRevision(base = []) {
  /** @type {Revision} */
  const next = tips.delete(String(base[0]))
    ? [[base[0][0], base[0][1] + 1], ...base.slice(1)]
    : [[randomDigits(), 1], ...base];
  tips.add(String(next[0]));
  return next.slice(0, MOST_WRITERS);
}

/** Whether a version is another, or goes on from it. @type {(later: Version, earlier: Version) => boolean} */
export const follows = ({ revision }, { revision: [[writer, count]] }) =>
  revision.some((write) => write[0] === writer && write[1] >= count);

/** Versions that are both kept share the start of their ids. @param {string} id */
export const rootOf = (id) => id.split('_')[0];

/**
 * What taking in a version comes to: the id that holds its work, and what must be stored there.
 * @template T
 * @param {(kept: T, other: T) => T | undefined} merge the row of its kind
 * @param {Map<string, Version<T>>} family the stored versions whose ids have the same root
 * @param {string} id
 * @param {Version<T>} incoming
 * @returns {[id: string, version: Version<T>]} one of the family, if there is nothing to write
 */
export function settle(merge, family, id, incoming) {
  const members = [...family].sort(([a], [b]) => Number(b === id) - Number(a === id));
  const later = members.find(([, kept]) => follows(kept, incoming));
  if (later) return later;
  const earlier = members.find(([, kept]) => follows(incoming, kept));
  if (earlier || !family.has(id)) return [earlier?.[0] ?? id, incoming];
  for (const [keptId, kept] of members) {
    const data = merge(kept.data, incoming.data);
    if (data === undefined) continue;
    if (isSame(data, kept.data)) return [keptId, kept];
    const [[ours, ...before], [theirs, ...beforeTheirs]] = [kept.revision, incoming.revision];
    return [keptId, { data, revision: nextRevision([ours, theirs, ...before, ...beforeTheirs]) }];
  }
  const [[writer, count]] = incoming.revision;
  let spare = `${rootOf(id)}_${writer}${count.toString(36)}`;
  while (family.has(spare)) spare += 'x';
  return [spare, incoming];
}
