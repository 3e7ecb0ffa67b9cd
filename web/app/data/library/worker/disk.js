// Where a library lies: IndexedDB or, in a browser that forbids that, memory. Any other failure is
// thrown, and the next request tries again.
/** @import { IDBPDatabase } from 'idb' */
/** @import { Version } from '../../versions.js' */
import { openDB } from 'idb';
import { migrateDatabase } from '../../migrations/database.js';
import { databaseOf } from '../../player.js';

/**
 * @typedef {'state' | 'headings' | 'indexes' | 'sources' | 'records'} Store
 * @typedef {[store: Store, key: string, value?: unknown]} Change without a value, a removal
 * @typedef {{ revision: number, collections: import('../types.js').Collection[] }} State
 * @typedef {object} Disk
 * @property {boolean} isTemporary nothing will outlive the page
 * @property {(store: Store, keys: string[]) => Promise<any[]>} get
 * @property {() => Promise<[State | undefined, any[]]>} snapshot the state and all headings, of one instant
 * @property {(after: number, state: State, changes: Change[]) => Promise<void>} commit all or nothing, on that revision
 * @typedef {{ database: boolean, store: boolean }} Forbidden what the page itself may not touch
 */

/** @type {Store[]} */
const STORES = ['state', 'headings', 'indexes', 'sources', 'records'];
const VERSION = 2;
export const STATE_KEY = 'state';
/** How browsers tell of a connection that they have closed, as iOS does behind a page's back. */
const LOST = ['InvalidStateError', 'UnknownError'];

/** Another tab has changed the library since this one read it. */
export class Stale extends Error {}

/** @type {(revision: number, state?: State) => void} */
function checkStandsAt(revision, state) {
  if ((state?.revision ?? 0) !== revision) throw new Stale();
}

/** @type {(database: IDBPDatabase, after: number, changes: Change[]) => Promise<void>} */
async function write(database, after, changes) {
  // The user's own work leaves the journal once it is here, so it must survive a power cut.
  const durability = changes.some(([name]) => name === 'records') ? 'strict' : 'relaxed';
  const writing = database.transaction(STORES, 'readwrite', { durability });
  const ask = async () => {
    checkStandsAt(after, await writing.objectStore('state').get(STATE_KEY));
    for (const [name, key, value] of changes) {
      const store = writing.objectStore(name);
      // Whatever fails aborts the transaction, whose own error tells the cause.
      (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => {});
    }
  };
  const asking = ask().catch((error) => {
    writing.abort();
    throw error;
  });
  const [asked, done] = await Promise.allSettled([asking, writing.done]);
  if (asked.status === 'rejected') throw asked.reason;
  if (done.status === 'rejected') throw writing.error ?? done.reason;
}

/** @type {(owner: string, readJournal: () => Promise<any>) => Disk} */
function inDatabase(owner, readJournal) {
  /** @type {IDBPDatabase | undefined} */
  let connection;
  /** @type {Map<string, Version>} */
  let unmigrated = new Map();
  const close = () => (connection = void connection?.close());

  async function open() {
    const database = await openDB(databaseOf(owner), VERSION, {
      upgrade(created) {
        for (const name of STORES)
          if (!created.objectStoreNames.contains(name)) created.createObjectStore(name);
      },
      blocking: () => database.close(),
    });
    unmigrated = await migrateDatabase(database, readJournal);
    return (connection = database);
  }

  /** @type {<T>(task: (database: IDBPDatabase) => Promise<T>) => Promise<T>} */
  async function use(task) {
    try {
      if (connection) return await task(connection);
    } catch (error) {
      if (!(error instanceof DOMException && LOST.includes(error.name))) throw error;
      close();
    }
    return task(await open());
  }

  return {
    isTemporary: false,
    get: (name, keys) =>
      use(async (database) => {
        const { store, done } = database.transaction(name);
        const [values] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
        return name === 'records'
          ? values.map((one, at) => one ?? unmigrated.get(keys[at]))
          : values;
      }),
    snapshot: () =>
      use((database) => {
        const reading = database.transaction(['state', 'headings']);
        const state = reading.objectStore('state').get(STATE_KEY);
        return Promise.all([state, reading.objectStore('headings').getAll()]);
      }),
    commit: (after, state, changes) =>
      use((database) => write(database, after, [...changes, ['state', STATE_KEY, state]])),
  };
}

/** @returns {Disk} */
export function inMemory() {
  const stores = Object.fromEntries(STORES.map((name) => [name, new Map()]));
  return {
    isTemporary: true,
    get: async (name, keys) => keys.map((key) => stores[name].get(key)),
    snapshot: async () => [stores.state.get(STATE_KEY), [...stores.headings.values()]],
    async commit(after, state, changes) {
      checkStandsAt(after, stores.state.get(STATE_KEY));
      stores.state.set(STATE_KEY, state);
      for (const [name, key, value] of changes) {
        if (value === undefined) stores[name].delete(key);
        else stores[name].set(key, value);
      }
    },
  };
}

/** Each player has a database of their own. @type {(owner: string, forbidden: Forbidden, readJournal: () => Promise<any>) => Promise<Disk>} */
export async function openDisk(owner, forbidden, readJournal) {
  if (forbidden.database) return inMemory();
  const disk = inDatabase(owner, readJournal);
  // One setting forbids both stores, and browsers do not agree on how to say so.
  const isRefusal = (/** @type {Error} */ { name }) => forbidden.store || name === 'SecurityError';
  return disk.get('state', []).then(
    () => disk,
    (error) => (isRefusal(error) ? inMemory() : Promise.reject(error)),
  );
}
