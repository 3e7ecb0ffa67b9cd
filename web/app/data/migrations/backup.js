import { writeEntry } from '../entry.js';
import { convertEntries } from './entries.js';

/** A player's entries in a backup of version 1 or 2, as today's would have them. @type {(entries: Record<string, string>) => Record<string, string>} */
export function convertBackedUp(entries) {
  const converted = { ...entries };
  for (const { name, version, replaces } of convertEntries(entries)) {
    converted[name] = version ? writeEntry(version) : entries[replaces[0]];
    for (const old of replaces) delete converted[old];
  }
  return converted;
}
