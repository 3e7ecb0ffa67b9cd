/**
 * Versioned entries in localStorage. Nothing here throws, and nothing that cannot be read
 * is ever overwritten: what cannot be saved lives on in memory until the tab is closed.
 * @typedef {'full' | 'forbidden' | 'damaged' | 'newer'} Fault
 */

const VERSION = 1;
const SET_ASIDE = 'damier-damaged.';

/** Texts that the browser would not take, by key. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<Fault>} */
const reported = new Set();
/** @type {((fault: Fault) => void) | undefined} */
let onFault;

/**
 * Hears once of each kind of fault, those that came before the call included.
 * @param {(fault: Fault) => void} listener
 */
export function watchFaults(listener) {
  onFault = listener;
  for (const fault of reported) listener(fault);
}

/** @param {Fault} fault */
export function reportFault(fault) {
  if (reported.has(fault)) return;
  reported.add(fault);
  onFault?.(fault);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} undefined if the browser refused
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    reportFault(full ? 'full' : 'forbidden');
    return undefined;
  }
}

/** @type {(key: string, text: string) => boolean} */
const put = (key, text) =>
  attempt((storage) => {
    storage.setItem(key, text);
    return true;
  }) ?? false;

/** Writes that wait for room, by key. @type {Map<string, () => void>} */
const retries = new Map();

/** @param {string} key */
const stored = (key) => attempt((storage) => storage.getItem(key));

/** The history entry outlasts a reload even where no store does, so it carries what is unsaved. */
function carryUnsaved() {
  if (unsaved.size === 0 && !history.state?.unsaved) return;
  const carried = [...unsaved].map(([key, text]) => [key, text, stored(key)]);
  try {
    history.replaceState({ ...history.state, unsaved: carried.length > 0 && carried }, '');
  } catch {
    // Browsers limit how often an entry may be rewritten; a later call catches up.
  }
}

/** @type {(key: string, text: string, retry: () => void) => void} */
function keepUnsaved(key, text, retry) {
  unsaved.set(key, text);
  retries.set(key, retry);
  for (const type of ['popstate', 'beforeunload']) addEventListener(type, carryUnsaved);
}

/** @template T */
export class StoreEntry {
  #key;
  #valid;

  /**
   * @param {string} key
   * @param {(data: any) => boolean} valid
   */
  constructor(key, valid) {
    this.#key = key;
    this.#valid = valid;
  }

  /**
   * What a text would be as this entry.
   * @param {string | null | undefined} text
   * @returns {{ data?: T, fault?: 'damaged' | 'newer', text?: string }}
   */
  parse(text) {
    if (text === null || text === undefined) return {};
    try {
      const { version, data } = JSON.parse(text);
      if (Number.isInteger(version) && version > VERSION) return { fault: 'newer', text };
      if (version === VERSION && this.#valid(data)) return { data, text };
    } catch {
      // Not JSON, or not a shape that the check can even look at.
    }
    return { fault: 'damaged', text };
  }

  /** The data, or else what is wrong with it, without telling the user. */
  inspect() {
    return this.parse(unsaved.get(this.#key) ?? stored(this.#key));
  }

  read() {
    const { data, fault } = this.inspect();
    if (fault) reportFault(fault);
    return data;
  }

  /**
   * @param {T} data
   * @returns {boolean} whether it will outlive the page
   */
  write(data) {
    return this.#put(JSON.stringify({ version: VERSION, data }));
  }

  /** Takes a text as it is, unless there is an entry already. @param {string | undefined} text */
  adopt(text) {
    if (text !== undefined && this.inspect().text === undefined) this.#put(text);
  }

  /** @param {string} text */
  #put(text) {
    const old = this.parse(stored(this.#key));
    if (old.fault) reportFault(old.fault);
    const free =
      !old.fault ||
      (old.fault === 'damaged' && put(`${SET_ASIDE}${Date.now()}.${this.#key}`, old.text ?? ''));
    if (free && put(this.#key, text)) {
      this.#forgetUnsaved();
      return true;
    }
    keepUnsaved(this.#key, text, () => this.#put(text));
    carryUnsaved();
    return false;
  }

  /** Reads again first, so that what another tab wrote is kept. @param {(saved?: T) => T} change */
  update(change) {
    const data = change(this.read());
    this.write(data);
    return data;
  }

  remove() {
    this.#forgetUnsaved();
    attempt((storage) => storage.removeItem(this.#key));
    for (const retry of [...retries.values()]) retry();
    if (unsaved.size === 0) reported.delete('full');
  }

  #forgetUnsaved() {
    unsaved.delete(this.#key);
    retries.delete(this.#key);
  }

  /**
   * @param {() => void} listener called when another tab changes the entry
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    watchKeys((key) => key === this.#key, listener, signal);
  }
}

// Not if the entry has changed since, as it has when an old history entry is opened again.
for (const [key, text, before] of globalThis.history?.state?.unsaved || []) {
  const entry = new StoreEntry(key, () => true);
  if (stored(key) === before) keepUnsaved(key, text, () => entry.write(JSON.parse(text).data));
}

/** @type {(wanted: (key: string) => boolean, listener: () => void, signal?: AbortSignal) => void} */
export function watchKeys(wanted, listener, signal) {
  addEventListener('storage', ({ key }) => (key === null || wanted(key)) && listener(), { signal });
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...(attempt((storage) => Object.keys(storage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}
