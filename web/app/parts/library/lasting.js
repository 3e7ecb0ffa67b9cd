// Whether the browser will keep the games, and when a backup is worth suggesting.
import { storeEntry } from '../../data/store.js';
import { storedIds } from '../../data/upkeep.js';
import { notify } from '../../ui/notices.js';
import { go } from '../../ui/router.js';
import { needWords, t } from '../../ui/words.js';

/** Much to lose: so many games played or annotated, or so many in all, that are in no backup. */
const MUCH = { own: 10, games: 1000 };

/** @typedef {{ own: number, games: number }} Extent */

/** What the last backup held of a player's, and whether they have been warned. @type {(owner?: string) => ReturnType<typeof storeEntry<Partial<Extent> & { time?: number, warned?: boolean }>>} */
export const lastBackup = (owner) =>
  storeEntry('backup', {
    owner,
    valid: ({ time = 0, own = 0, games = 0 }) => [time, own, games].every(Number.isFinite),
  });

/** @type {Promise<boolean> | undefined} */
let lasting;

/** Whether the browser promises not to delete this site's data by itself. It is asked once a visit. */
export const askToLast = () =>
  (lasting ??= (async () => navigator.storage.persist())().catch(() => false));

/** @param {Extent} extent */
export function isMuchToLose({ own, games }) {
  const saved = { own: 0, games: 0, ...lastBackup().read() };
  return own - saved.own >= MUCH.own || games - saved.games >= MUCH.games;
}

/** Someone who only plays never sees the library, and is told once. */
export async function askAfterPlay() {
  if ((await askToLast()) || lastBackup().read() || storedIds().length < MUCH.own) return;
  await needWords('library');
  lastBackup().write({ warned: true });
  const action = { label: t('library.backup.make'), run: () => go('settings') };
  notify(t('library.backup.notLasting'), { action });
}
