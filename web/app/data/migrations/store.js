// Brings the store of version 1.0 or 1.1 up to date. An old entry goes only once its copy has been
// read back, so this may be cut off anywhere, and simply run again.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Graded } from '../pace.js' */
import { GameTree } from '../../../model/tree.js';
import { entryNamed, textsOf } from '../entry.js';
import { isPlayed } from '../kinds/game.js';
import { scoreOf } from '../ladder.js';
import { askLibraryOf, isTemporary } from '../library/client.js';
import { removeText, saveText } from '../local.js';
import { difficultyOf, FIRST_PACE, paceAfter } from '../pace.js';
import { prefixOf } from '../player.js';
import { everyPlayer } from '../players.js';
import { storeEntries, storeEntry } from '../store.js';
import { follows } from '../versions.js';
import { convertEntries } from './entries.js';
import { markMigrated } from './needed.js';

/** @typedef {{ damier: Damier, fileAll: (owner: string) => Promise<unknown>, loadPuzzles: () => Promise<(Graded & { fen: string })[][]> }} Means */

const GAMES_FOR_LADDER = 40;

/** @type {(owner: string, means: Means) => Promise<boolean>} whether all is saved */
async function convert(owner, { fileAll }) {
  const [prefix, entries] = [prefixOf(owner), textsOf(owner)];
  const drop = (/** @type {string[]} */ names) =>
    names.forEach((name) => removeText(prefix + name));
  drop(['deleted']);
  let isSaved = true;
  const waiting = [];
  for (const { name, version, replaces } of convertEntries(entries)) {
    const heir = version && entryNamed(owner, name)?.take(version);
    if (!version || !heir) {
      if (saveText(prefix + name, entries[replaces[0]])) drop(replaces);
    } else if (heir.isSaved && heir.version) drop(replaces);
    else if (heir.kind === 'game') waiting.push({ id: heir.id, version, replaces });
    else isSaved = false;
  }
  noteStudied(owner);
  if (waiting.length === 0) return isSaved;
  // With no room for both forms in the store, the copy is the library's.
  await fileAll(owner);
  const ids = waiting.map(({ id }) => id);
  const copies = await askLibraryOf(owner, 'records', ids);
  for (const [at, { version, replaces }] of waiting.entries())
    if (!isTemporary && copies[at] && follows(copies[at], version)) drop(replaces);
  return false;
}

/** Analysis opened on the notes that were changed last. @param {string} owner */
function noteStudied(owner) {
  const games = storeEntries('game', owner);
  const [latest] = games
    .ids()
    .map((id) => ({ id, updated: games.of(id).inspect().data?.notes?.updated ?? 0 }))
    .sort((a, b) => b.updated - a.updated);
  if (latest?.updated) storeEntry('studied', owner).add(latest.id);
}

/** Version 1.0 had no ladder and noted no hints, so its latest wins are marked, but not as clean. @type {(owner: string, damier: Damier) => boolean} */
function startLadder(owner, damier) {
  const [ladder, games] = [storeEntry('ladder', owner), storeEntries('game', owner)];
  if (ladder.inspect().text !== undefined) return true;
  const beaten = new Set();
  for (const id of games.ids().sort().slice(-GAMES_FOR_LADDER)) {
    const played = games.of(id).inspect().data;
    if (!isPlayed(played) || played.options.paced) continue;
    try {
      if (scoreOf(played.options, new GameTree(damier, played.game)) === 1)
        beaten.add(String(played.options.level));
    } catch {
      // The library tells of a game whose moves the core refuses.
    }
  }
  return beaten.size === 0 || ladder.write({ beaten: [...beaten], clean: [], games: {} });
}

/** Nor did it keep a pace, but its results tell one. @type {(owner: string, means: Means) => Promise<boolean>} */
async function startPace(owner, { loadPuzzles }) {
  const entry = storeEntry('puzzles', owner);
  const saved = entry.inspect().data;
  if (!saved || saved.pace) return true;
  const grades = await loadPuzzles();
  const puzzles = new Map(grades.flat().map((puzzle) => [puzzle.fen, puzzle]));
  const pace = Object.entries(saved.results).reduce((sofar, [fen, result]) => {
    const puzzle = puzzles.get(fen);
    return puzzle ? paceAfter(sofar, difficultyOf(grades, puzzle), result === 'solved') : sofar;
  }, FIRST_PACE);
  return entry.add({ ...saved, pace });
}

/** Whatever fails is tried again at the next start, and the page works meanwhile. @param {Means} means */
export async function migrateStore(means) {
  const done = [];
  for (const { id } of everyPlayer()) {
    const ladder = startLadder(id, means.damier);
    done.push(ladder, await convert(id, means).catch(console.warn));
    done.push(await startPace(id, means).catch(console.warn));
  }
  if (done.every(Boolean)) markMigrated();
}
