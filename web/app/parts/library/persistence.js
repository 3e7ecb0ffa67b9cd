// Whether the browser will keep the games, and when a backup is worth suggesting.
import { isOpen } from '../../data/filing.js';
import { journal } from '../../data/games.js';
import { askLibrary } from '../../data/library/client.js';
import { storeEntry } from '../../data/store.js';
import { notify } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { needWords, t } from '../../ui/words.js';
import { fileAll } from './filing.js';

/** Much to lose: so many games played or annotated, or so many in all, that are in no backup. */
const MUCH = { own: 10, games: 1000 };

/** @typedef {{ own: number, games: number }} Extent */

/** @type {Promise<boolean> | undefined} */
let persisted;
let hasFiled = false;

/** Whether the browser promises not to delete this site's data by itself. It is asked once a visit. */
export const askToPersist = () =>
  (persisted ??= (async () => navigator.storage.persist())().catch(() => false));

/** @param {Extent} extent */
export function isMuchToLose({ own, games }) {
  const saved = { own: 0, games: 0, ...storeEntry('backup').read() };
  return own - saved.own >= MUCH.own || games - saved.games >= MUCH.games;
}

/** @type {(damier: import('../../../../wasm/damier.js').Damier, isPrecious: boolean) => Promise<void>} */
export async function secureWork(damier, isPrecious) {
  const isAtRisk = isPrecious && !(await askToPersist());
  if (!journal.ids().every((id) => isOpen(damier, journal.of(id)))) {
    await fileAll();
    hasFiled = true;
  }
  // Someone who only plays never sees the library, and is told once.
  if (!isAtRisk || !hasFiled || storeEntry('backup').read()) return;
  if ((await askLibrary('extent')).own < MUCH.own) return;
  await needWords('library');
  storeEntry('backup').write({ warned: true });
  const action = { label: t('library.backup.make'), run: () => go('settings') };
  notify(t('library.backup.notPersisted'), { action });
}
