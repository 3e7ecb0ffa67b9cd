// Games are saved in the store, which is immediate, and filed in the library afterwards. One leaves
// the store only once its copy has been read back. The store of an earlier release is migrated so too.
/** @import { Damier } from '../../../../wasm/damier.js' */
/** @import { Work } from './types.js' */
/** @import { Filing } from './worker/own-games.js' */
import { load } from '../../../../wasm/damier.js';
import { DamierError, unwrap } from '../../../../wasm/error.js';
import { pacer } from '../../../model/pacer.js';
import { pdnOf } from '../../parts/played/export.js';
import { needWords } from '../../ui/words.js';
import { currentGameId, gameEntry, lastPlayedId } from '../games.js';
import { notesEntry } from '../notes.js';
import { GAMES_AT_HAND, storedIds } from '../upkeep.js';
import { askLibrary, fault } from './client.js';
import { batchesOf, isSameWork } from './types.js';

const GAMES_A_STEP = 100;

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Filing and deleting take turns, or one would bring back what the other has removed. @type {<T>(task: () => Promise<T>) => Promise<T>} */
export function inTurn(task) {
  const done = turn.then(task);
  turn = done.catch(() => {});
  return done;
}

/** @param {string} id */
function inStore(id) {
  const [played, notes] = [gameEntry(id).inspect(), notesEntry(id).inspect()];
  return {
    id,
    played: played.data,
    notes: notes.data,
    fault: played.fault ?? notes.fault,
    work: { played: played.text, notes: notes.text },
  };
}

/** @typedef {ReturnType<typeof inStore>} Stored */
/** @typedef {{ id: string, fault: 'damaged' | 'newer', work: Work }} Unreadable a game that stays in the store as it is */

/** Never over what the store has. @type {(id: string, work?: Work) => void} */
export function putInStore(id, work) {
  gameEntry(id).adopt(work?.played);
  notesEntry(id).adopt(work?.notes);
}

/** @param {string} id */
export function removeFromStore(id) {
  for (const entry of [gameEntry(id), notesEntry(id)]) entry.remove();
}

/** @param {string[]} ids of games to put in the store */
export async function takeOut(ids) {
  const works = await askLibrary('works', ids);
  ids.forEach((id, at) => putInStore(id, works[at]));
}

/** @param {Pick<Stored, 'played' | 'notes'>} game */
function collectionOf({ played, notes }) {
  if (played) return played.options.opponent === 'friend' ? 'friend' : 'played';
  return notes?.entered ? 'entered' : 'analyses';
}

/** Throws the core's error if the game is not a legal one. @type {(damier: Damier, game: Omit<Stored, 'fault'>, replaces?: Work) => Filing} */
function filingOf(damier, game, replaces) {
  const { id, played, notes, work } = game;
  const text = played
    ? pdnOf(damier, id, played)
    : unwrap(damier.call({ op: 'pdn.write', games: [notes?.game ?? {}] })).text;
  const time = played?.started ?? notes?.updated ?? 0;
  return { id, work, replaces, text, time, collection: collectionOf(game) };
}

/** Notes in the library that those in the store did not go on from are kept as an analysis. @type {(damier: Damier, game: Stored, filed?: Work) => Filing[]} */
function rivalOf(damier, { id, notes }, filed) {
  const theirs = notesEntry(id).parse(filed?.notes).data;
  if (!theirs || theirs.begun?.at === notes?.begun?.at) return [];
  if (theirs.updated === notes?.begun?.after) return [];
  const work = { played: undefined, notes: filed?.notes };
  return [
    filingOf(damier, { id: `${id}-${theirs.updated}`, played: undefined, notes: theirs, work }),
  ];
}

/** @param {Stored} game */
const isEmpty = ({ played, notes, fault }) => !fault && !notes && !played?.game.moves.length;

/** @type {(damier: Damier, ids: string[], pace: () => Promise<void>) => Promise<Unreadable[]>} */
async function fileSome(damier, ids, pace) {
  const filed = await askLibrary('works', ids);
  /** @type {Filing[]} */
  const filings = [];
  /** @type {Unreadable[]} */
  const unreadable = [];
  for (const [at, id] of ids.entries()) {
    await pace();
    // A tab that went on with a game after it had left the store has written only one of its entries.
    if (!isEmpty(inStore(id))) putInStore(id, filed[at]);
    const game = inStore(id);
    if (isEmpty(game)) continue;
    try {
      if (game.fault) unreadable.push({ ...game, fault: game.fault });
      else if (!isSameWork(game.work, filed[at]))
        filings.push(filingOf(damier, game, filed[at]), ...rivalOf(damier, game, filed[at]));
    } catch (error) {
      if (!(error instanceof DamierError)) throw error;
      unreadable.push({ ...game, fault: 'damaged' });
    }
  }
  if (filings.length > 0) await askLibrary('file', filings);
  return unreadable;
}

/** @type {(ids: string[], pace: () => Promise<void>) => Promise<void>} */
async function clearAway(ids, pace) {
  const copies = await askLibrary('works', ids);
  if (fault) return;
  for (const [at, id] of ids.entries()) {
    await pace();
    const { played, work } = inStore(id);
    // Play finds the games by link in the store, without waiting.
    const needed =
      played?.options.opponent === 'friend' || [currentGameId(), lastPlayedId()].includes(id);
    if (!needed && copies[at] && isSameWork(work, copies[at])) removeFromStore(id);
  }
}

/** Brings the library up to date with the store. It may be cut off anywhere, and simply run again. */
export const fileAll = () =>
  inTurn(async () => {
    const [damier] = await Promise.all([load(), needWords('play')]);
    const pace = pacer();
    /** @type {[string, number][]} */
    const dated = [];
    for (const id of storedIds()) {
      const { played, notes } = inStore(id);
      dated.push([id, Math.max(played?.updated ?? played?.started ?? 0, notes?.updated ?? 0)]);
      await pace();
    }
    const ids = dated.sort((a, b) => b[1] - a[1]).map(([id]) => id);
    /** @type {Unreadable[]} */
    const unreadable = [];
    for (const [step, batch] of batchesOf(ids, GAMES_A_STEP).entries()) {
      unreadable.push(...(await fileSome(damier, batch, pace)));
      const old = batch.slice(step === 0 ? GAMES_AT_HAND : 0);
      if (old.length > 0) await clearAway(old, pace);
    }
    return unreadable;
  });
