// Version 1 of a library's database held a game's entries as texts, in `works`.
/** @import { IDBPDatabase } from 'idb' */
/** @import { Version } from '../versions.js' */
import { batchesOf } from '../library/types.js';
import { isSame } from '../versions.js';
import { convertFiled } from './entries.js';

const GAMES_A_STEP = 200;

/**
 * Each step is one transaction, so it may be cut off anywhere. What cannot be read stays where it is.
 * @param {IDBPDatabase} database
 * @param {() => Promise<Record<string, Version>>} readJournal
 * @returns {Promise<Map<string, Version>>} the records for which there was no room, which wait for the next time
 */
export async function migrateDatabase(database, readJournal) {
  const waiting = new Map();
  const ids = database.objectStoreNames.contains('works') ? await database.getAllKeys('works') : [];
  const journal = ids.length > 0 ? await readJournal() : {};
  for (const batch of batchesOf(ids.map(String), GAMES_A_STEP)) {
    const old = await Promise.all(batch.map((id) => database.get('works', id)));
    const games = batch.map((id, at) => ({ id, ...convertFiled(old[at] ?? {}, journal[id]) }));
    const moving = database.transaction(['works', 'records'], 'readwrite', {
      durability: 'strict',
    });
    const [works, records] = [moving.objectStore('works'), moving.objectStore('records')];
    const moves = games.map(async ({ id, version, isWhole }) => {
      if (!version) return;
      // Another tab may have moved it, or a later version have been filed while it waited.
      const isDone = (await records.getKey(id)) !== undefined;
      if (!isDone) await records.put(version, id);
      if (isWhole && (isDone || isSame(await records.get(id), version))) await works.delete(id);
    });
    await Promise.allSettled([...moves, moving.done]);
    await moving.done.catch((error) => {
      if (moving.error?.name !== 'QuotaExceededError') throw error;
      for (const { id, version } of games) waiting.set(id, version);
    });
  }
  return waiting;
}
