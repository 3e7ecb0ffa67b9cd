// Reading a backup: all of it is checked before any of it is merged.
/** @import { Player } from '../../player.js' */
/** @import { Entry, Work } from '../types.js' */
/** @import { Contents, Part, Rest } from './backup.js' */
/** @import { Library } from './library.js' */
import { unzipSync } from 'fflate';
import { isPlayer, NEWCOMER } from '../../player.js';
import { batchesOf, LibraryError, MAX_BACKUP_BYTES, OWN_COLLECTIONS } from '../types.js';
import { CONTENTS, FORMAT, MAX_FILES, PARTS, REST, VERSION } from './backup.js';
import { seat } from './seating.js';

const MOST_PLAYERS = 100;
const GAMES_A_STEP = 500;
const CHECKING_SHARE = 0.2;
/** A zip ends with a record that has this mark, and perhaps a comment. */
const END_MARK = 'PK\x05\x06';
const END_BYTES = 22;
const COMMENT_BYTES = 0xffff;

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';

/** @type {(sound: unknown) => asserts sound} */
function demand(sound) {
  if (!sound) throw new LibraryError('backupDamaged');
}

/** Whatever goes wrong in reading is damage, unless it has a name of its own. @type {<T>(read: () => T) => T} */
function reading(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof LibraryError ? error : new LibraryError('backupDamaged');
  }
}

/** The sizes are those that the zip declares, and no more than that is ever unpacked. @param {Uint8Array} zip */
function checkSize(zip) {
  let [files, size] = [0, 0];
  const count = (/** @type {{ originalSize: number }} */ { originalSize }) => {
    size += originalSize;
    if (++files > MAX_FILES || size > MAX_BACKUP_BYTES) throw new LibraryError('backupTooLarge');
    return false;
  };
  reading(() => unzipSync(zip, { filter: count }));
}

/** @type {(library: Library, file: Blob) => Promise<{ folders: { name: string, parts: string[] }[], textOf: (name: string) => string }>} */
async function open({ archive }, file) {
  if (file.size > MAX_BACKUP_BYTES) throw new LibraryError('backupTooLarge');
  if (!(await file.slice(0, 2).text()).startsWith('PK')) throw new LibraryError('notBackup');
  if (
    !(await file.slice(-END_BYTES - COMMENT_BYTES, END_MARK.length - END_BYTES).text()).includes(
      END_MARK,
    )
  )
    throw new LibraryError('backupCut');
  const zip = new Uint8Array(await file.arrayBuffer());
  checkSize(zip);
  const bytesOf = (/** @type {string} */ wanted) =>
    unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted];
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return reading(() => {
    const listing = bytesOf(CONTENTS);
    if (!listing) throw new LibraryError('notBackup');
    /** @type {Contents} */
    const { format, version, files } = JSON.parse(decoder.decode(listing));
    if (format === FORMAT && version > VERSION) throw new LibraryError('backupNewer');
    demand(format === FORMAT && [1, VERSION].includes(version));
    const names = Object.keys(files);
    const rests = names.filter((name) => name.endsWith(REST));
    demand(rests.length > 0 && rests.length <= MOST_PLAYERS);
    const folders = rests
      .map((rest) => rest.slice(0, -REST.length))
      .map((name) => ({ name, parts: names.filter((part) => part.startsWith(name + PARTS)) }));
    demand(names.length === 2 * folders.flatMap(({ parts }) => parts).length + folders.length);
    return {
      folders,
      textOf(name) {
        const bytes = bytesOf(name);
        demand(archive.fingerprint(bytes) === files[name]);
        return decoder.decode(bytes);
      },
    };
  });
}

/** Version 1 names no player. @type {(text: string) => Rest} */
function restOf(text) {
  const { player = NEWCOMER, collections, entries } = /** @type {Rest} */ (JSON.parse(text));
  demand(isPlayer(player));
  demand(
    collections.every(
      ({ id, name, share = 0 }) => /^\w+$/.test(id) && isText(id) && isText(name) && share < 1,
    ),
  );
  demand(Object.values(entries).every(isText));
  return { player, collections, entries };
}

/** @type {(textOf: (name: string) => string, name: string) => Omit<Entry, 'card' | 'line' | 'print'>[]} */
function gamesOf(textOf, name) {
  const { pdn, collection, games } = /** @type {Part} */ (JSON.parse(textOf(name)));
  const whole = textOf(pdn);
  let at = 0;
  const read = games.map(({ id, added, rank, length, soundness = 0, text, origin, work }) => {
    const strict = whole.slice(at, (at += length));
    const { played = '', notes = '' } = work ?? {};
    const { line = 0, column = 0, text: before = '' } = origin ?? {};
    demand([id, collection, text ?? strict, played, notes, before].every(isText));
    demand([added, rank, soundness, line, column].every(Number.isFinite));
    demand(id && collection && /\S/.test(text ?? strict));
    return { id, collection, added, rank, soundness, text: text ?? strict, origin, work };
  });
  demand(at === whole.length);
  return read;
}

/** @type {(text?: string) => any} */
function gameIn(text) {
  try {
    return text && JSON.parse(text).data.game;
  } catch {
    return text;
  }
}

/** Whether one version of a game holds all that another does: the same notes, and as many moves or more. @type {(ours: Work, theirs: Work) => boolean} */
function covers(ours, theirs) {
  const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
    JSON.stringify(a) === JSON.stringify(b);
  if (theirs.notes && !same(gameIn(ours.notes), gameIn(theirs.notes))) return false;
  const [longer, shorter] = [gameIn(ours.played), gameIn(theirs.played)];
  if (!shorter || same(longer, shorter)) return true;
  const begun = longer?.moves?.slice?.(0, shorter.moves?.length);
  return !shorter.end && same(longer?.fen, shorter.fen) && same(begun, shorter.moves);
}

/** What of some games the library lacks. A version that differs from the one here becomes a game of its own. @type {(library: Library, games: ReturnType<typeof gamesOf>) => Promise<Entry[]>} */
async function missing(library, games) {
  const rivals = library.rowsOf(games.flatMap(({ id, work }) => (work ? id : [])));
  const works = await library.works(rivals);
  const entries = games.flatMap((game) => {
    const here = library.row(game.id);
    const ours = here && works[rivals.indexOf(here)];
    if (here && (!game.work || (ours && covers(ours, game.work)))) return [];
    const [packed] = library.archive.pack(game.text);
    demand(packed);
    const { print, card, line } = packed;
    const entry = { ...game, card, line, print: print === game.id ? '' : print };
    if (!here) return [entry];
    // Notes on a game that has none here take nothing away.
    const onlyAdds = !ours || (!ours.notes && ours.played === game.work?.played);
    if (onlyAdds)
      return [{ ...entry, collection: here.collection, added: here.added, rank: here.rank }];
    const id = `${game.id}-${print}`;
    return library.row(id) ? [] : [{ ...entry, id }];
  });
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

/** Adds what the library lacks of some games of one collection. @type {(library: Library, games: ReturnType<typeof gamesOf>, rest: Rest) => Promise<Entry[]>} */
async function addMissing(library, games, { collections }) {
  const put = await missing(library, games);
  const { collection: id } = games[0];
  const isKnown = OWN_COLLECTIONS.includes(id) || library.collections.some((one) => one.id === id);
  const needed = !isKnown && put.some(({ collection }) => collection === id);
  const listed = collections.find((one) => one.id === id) ?? { id, name: id };
  if (put.length > 0)
    await library.commit({ put, collections: needed ? library.with(listed) : undefined });
  return put;
}

/**
 * @typedef {object} Step
 * @property {number} share
 * @property {number} added
 * @property {Player[]} [players] all those of the device, before any is given a game
 * @property {string} [owner] of what follows
 * @property {Record<string, string>} [played] the entries of the played games that it added, by id
 * @property {Rest['entries']} [entries] for the store, after the player's games
 */

/** @type {(library: Library, file: Blob, household: import('./seating.js').Household) => AsyncGenerator<Step>} */
export async function* restore(library, file, household) {
  const { folders, textOf } = await open(library, file);
  const rests = reading(() => folders.map(({ name }) => restOf(textOf(name + REST))));
  const guests = rests.map(({ player }) => player);
  demand(new Set(guests.map(({ since }) => since)).size === guests.length);
  const parts = folders.flatMap(({ parts }) => parts);
  let [total, done, added] = [0, 0, 0];
  for (const [at, name] of parts.entries()) {
    total += reading(() => gamesOf(textOf, name)).length;
    yield { share: (CHECKING_SHARE * (at + 1)) / parts.length, added };
  }
  const share = () => CHECKING_SHARE + (1 - CHECKING_SHARE) * (total ? done / total : 1);
  const { players, owners } = seat(guests, household);
  yield { share: share(), added, players };
  for (const [at, owner] of owners.entries()) {
    const theirs = await library.of(owner);
    for (const name of folders[at].parts) {
      for (const games of batchesOf(gamesOf(textOf, name), GAMES_A_STEP)) {
        const put = await theirs.steady(() => addMissing(theirs, games, rests[at]));
        added += put.length;
        done += games.length;
        const played = put.flatMap(({ id, work }) => (work?.played ? [[id, work.played]] : []));
        yield { share: share(), added, owner, played: Object.fromEntries(played) };
      }
    }
    yield { share: share(), added, owner, entries: rests[at].entries };
  }
}
