// Where the library lies: IndexedDB or, if the browser refuses that, memory.
import { openDB } from 'idb';
import { databaseOf } from '../../player.js';

/**
 * @typedef {'state' | 'headings' | 'indexes' | 'sources' | 'works'} Store
 * @typedef {[store: Store, key: string, value?: unknown]} Change without a value, a removal
 * @typedef {{ revision: number, collections: import('../types.js').Collection[] }} State
 * @typedef {object} Disk
 * @property {'forbidden' | 'newer'} [fault] why nothing will outlive the page
 * @property {(store: Store, keys: string[]) => Promise<any[]>} get
 * @property {() => Promise<[State | undefined, any[]]>} snapshot the state and all headings, of one instant
 * @property {(state: State, changes: Change[]) => Promise<void>} commit all or nothing
 */

/** @type {Store[]} */
const STORES = ['state', 'headings', 'indexes', 'sources', 'works'];
export const STATE_KEY = 'state';

/** Another tab has changed the library since this one read it. */
export class Stale extends Error {}

/** @type {(state: State, before?: State) => void} */
function checkFollows(state, before) {
  if ((before?.revision ?? 0) !== state.revision - 1) throw new Stale();
}

/** @type {(owner: string) => Promise<Disk>} */
async function inDatabase(owner) {
  const database = await openDB(databaseOf(owner), 1, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
    blocking: () => database.close(),
  });
  return {
    get(name, keys) {
      const { store, done } = database.transaction(name);
      // A failure shows in the requests too.
      done.catch(() => {});
      return Promise.all(keys.map((key) => store.get(key)));
    },
    snapshot() {
      const reading = database.transaction(['state', 'headings']);
      const state = reading.objectStore('state').get(STATE_KEY);
      return Promise.all([state, reading.objectStore('headings').getAll()]);
    },
    async commit(state, changes) {
      // The user's own work leaves the store once it is here, so it must survive a power cut.
      const durability = changes.some(([name]) => name === 'works') ? 'strict' : 'relaxed';
      const writing = database.transaction(STORES, 'readwrite', { durability });
      const write = async () => {
        checkFollows(state, await writing.objectStore('state').get(STATE_KEY));
        /** @type {Change[]} */
        const all = [...changes, ['state', STATE_KEY, state]];
        for (const [name, key, value] of all) {
          const store = writing.objectStore(name);
          // Whatever fails aborts the transaction, whose own error tells the cause.
          (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => {});
        }
      };
      const written = write().catch((error) => {
        writing.abort();
        throw error;
      });
      const [asked, done] = await Promise.allSettled([written, writing.done]);
      if (asked.status === 'rejected') throw asked.reason;
      if (done.status === 'rejected') throw writing.error ?? done.reason;
    },
  };
}

/** @type {(fault?: Disk['fault']) => Disk} */
export function inMemory(fault) {
  const stores = Object.fromEntries(STORES.map((name) => [name, new Map()]));
  return {
    fault,
    get: async (name, keys) => keys.map((key) => stores[name].get(key)),
    snapshot: async () => [stores.state.get(STATE_KEY), [...stores.headings.values()]],
    async commit(state, changes) {
      checkFollows(state, stores.state.get(STATE_KEY));
      stores.state.set(STATE_KEY, state);
      for (const [name, key, value] of changes) {
        if (value === undefined) stores[name].delete(key);
        else stores[name].set(key, value);
      }
    },
  };
}

/** Each player has a database of their own. @param {string} owner */
export const openDisk = (owner) =>
  inDatabase(owner).catch((error) =>
    inMemory(error.name === 'VersionError' ? 'newer' : 'forbidden'),
  );
