// Drives the library's screens as their user does.
import { readFile } from 'node:fs/promises';
import { control } from '../web/app/page.js';

export const choose = (page, buffer, name = 'liège.pdn') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(buffer) });

export const counted = (page, count) => page.locator(`[data-count="${count}"]`).waitFor();

export const see = (page, text) => page.getByText(text).first().waitFor();

export const row = (page, text) => page.locator('[data-game]', { hasText: text });

/** The name and the bytes of the file that a control downloads. */
export async function fileFrom(page, action) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    control(page, action).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Everything in one store of the library's database, by key. */
export const readDatabase = (page, name) =>
  page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('damier'));
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  }, name);

/** Runs some code in the library's worker before its own. */
export const inWorker = (page, code) =>
  page.route(/library-worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${code})();${await response.text()}` });
  });
