// What users stored with a release, as every later one must open it.
import { readFileSync } from 'node:fs';

/** A file of a release's folder: parsed if it is JSON, or else its bytes. */
export function released(name, version = '1.1') {
  const bytes = readFileSync(new URL(`${version}/${name}`, import.meta.url));
  return name.endsWith('.json') ? JSON.parse(bytes) : bytes;
}

/** JSON has no typed arrays, so each is written as `{ typed, items }`. Also runs in the page. */
const decode = (text) =>
  JSON.parse(text, (_, value) =>
    value?.typed ? globalThis[value.typed].from(value.items.match(/[^,]+/g) ?? [], Number) : value,
  );

/** `{ [database]: { version, stores: { [store]: { [key]: record } } } }` */
export const releasedDatabases = (version) =>
  decode(JSON.stringify(released('databases.json', version)));

/** Runs in the page. */
async function fill([store, databases]) {
  Object.assign(localStorage, store);
  for (const [name, { version, stores }] of Object.entries(databases)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const created = opening.result.createObjectStore(name);
        for (const [key, value] of Object.entries(records)) created.put(value, key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}

/** Fills a fresh profile, and leaves the page blank. `databases` are as databases.json has them. */
export async function fillProfile(page, server, options = {}) {
  const { store = released('store.json'), databases = released('databases.json') } = options;
  server.files['blank.html'] = '<!doctype html><link rel="icon" href="data:,">';
  await page.goto(`${server.url}blank.html`);
  await page.evaluate(
    `(${fill})((${decode})(${JSON.stringify(JSON.stringify([store, databases]))}))`,
  );
}
