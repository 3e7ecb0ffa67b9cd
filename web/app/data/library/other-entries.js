// The entries of the store in a backup: settings, progress, and whatever else a screen keeps.
import { ROSTER_KEY } from '../players.js';
import { entriesUnder, prefixOf, storeEntry } from '../store.js';

/** These speak of this device alone. */
const NOT_CARRIED = ['backup', 'deleted'];

/** @type {(name: string, owner: string) => ReturnType<typeof storeEntry<any>>} */
const anyEntry = (name, owner) => storeEntry(name, { valid: () => true, owner });

/** The text of each of a player's entries, by its name. @param {string} owner */
export function entriesOf(owner) {
  const names = entriesUnder('', owner).filter((name) => !NOT_CARRIED.includes(name));
  return Object.fromEntries(
    names.map((name) => [name, anyEntry(name, owner).inspect().text ?? '']),
  );
}

/** Whether the player here has made any progress, games apart. */
export const hasProgress = () =>
  entriesUnder('').some((name) => !/^(settings|backup|deleted|current|game\..*)$/.test(name));

/** @type {(value: any) => boolean} */
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** @type {(value: any) => boolean} */
const isNames = (value) => Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Ours, with the fields and the listed names that only theirs has. @type {(ours: any, theirs: any, depth: number) => any} */
function merged(ours, theirs, depth) {
  if (isNames(ours) && isNames(theirs))
    return [...ours, ...theirs.filter((/** @type {string} */ name) => !ours.includes(name))];
  if (depth === 0 || !isRecord(ours) || !isRecord(theirs)) return ours;
  const more = Object.entries(theirs).map(([name, value]) => [
    name,
    Object.hasOwn(ours, name) ? merged(ours[name], value, depth - 1) : value,
  ]);
  return { ...ours, ...Object.fromEntries(more) };
}

/** Fields, and the fields of those, as one puzzle's result is; anything deeper is one fact. */
const MERGED_DEPTH = 2;

/** @type {(entries: Record<string, string>, owner: string) => void} */
export function mergeEntries(entries, owner) {
  for (const [name, text] of Object.entries(entries)) {
    if (prefixOf(owner) + name === ROSTER_KEY) continue;
    const entry = anyEntry(name, owner);
    entry.adopt(text);
    const [ours, theirs] = [entry.inspect().data, entry.parse(text).data];
    // A name with a dot is that of one game, which two versions must not be mixed into.
    if (name.includes('.') || ours === undefined) continue;
    const both = merged(ours, theirs, MERGED_DEPTH);
    if (JSON.stringify(both) !== JSON.stringify(ours)) entry.write(both);
  }
}
