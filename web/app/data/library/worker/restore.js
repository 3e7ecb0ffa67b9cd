// Reading a backup: all of it is checked before any of it is merged.
/** @import { Player } from '../../player.js' */
/** @import { WholeGame } from '../types.js' */
/** @import { Contents, Part, Rest } from './backup.js' */
/** @import { Library } from './library.js' */
import { unzipSync } from 'fflate';
import { isVariant } from '../../../../board/geometry.js';
import { writeEntry } from '../../entry.js';
import { isGameRecord } from '../../kinds/game.js';
import { KINDS } from '../../kinds/table.js';
import { convertBackedUp, convertFiled } from '../../migrations/entries.js';
import { isPlayer, NEWCOMER } from '../../player.js';
import { isRevision, isSame, rootOf, settle } from '../../versions.js';
import { batchesOf, LibraryError, MAX_BACKUP_BYTES, OWN_COLLECTIONS } from '../types.js';
import { CONTENTS, FORMAT, MAX_FILES, PARTS, REST, VERSION } from './backup.js';
import { homesOf } from './library.js';
import { matchPlayers } from './match-players.js';
import { placeOldGames } from './variants.js';

const MOST_PLAYERS = 100;
const GAMES_A_STEP = 500;
/** Each look into a zip reads its whole directory, so the files that follow are unpacked too. */
const AHEAD_BYTES = 4 << 20;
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
function namesIn(zip) {
  /** @type {string[]} */
  const names = [];
  let size = 0;
  const count = (/** @type {{ name: string, originalSize: number }} */ { name, originalSize }) => {
    size += originalSize;
    if (names.push(name) > MAX_FILES || size > MAX_BACKUP_BYTES)
      throw new LibraryError('backupTooLarge');
    return false;
  };
  reading(() => unzipSync(zip, { filter: count }));
  return names;
}

/** A name without the words after its numbers, whose accents a program that zips it again may respell. @param {string} name */
const bareName = (name) => name.replace(/(\d)-[^/]*?(\/|\.pdn$)/g, '$1$2');

/** A backup that was unzipped and zipped again has a folder above its files. @type {(zip: Uint8Array) => (name: string) => Uint8Array} */
function finderIn(zip) {
  const names = namesIn(zip);
  const top = names.find((name) => `/${name}`.endsWith(`/${CONTENTS}`))?.slice(0, -CONTENTS.length);
  if (top === undefined) throw new LibraryError('notBackup');
  const inside = names.filter((name) => name.startsWith(top));
  const found = new Map(inside.map((name) => [bareName(name.slice(top.length)), name]));
  /** @type {Record<string, Uint8Array>} */
  let unpacked = {};
  return (wanted) => {
    const name = found.get(bareName(wanted)) ?? '';
    if (!Object.hasOwn(unpacked, name)) {
      // A part's games come just before their index.
      const from = names[Math.max(0, names.indexOf(name) - 1)];
      let room = 0;
      const filter = (/** @type {{ name: string, originalSize: number }} */ file) => {
        room = (file.name === from ? AHEAD_BYTES : room) - file.originalSize;
        return room >= 0 || file.name === name;
      };
      unpacked = unzipSync(zip, { filter });
    }
    return unpacked[name];
  };
}

/** @type {(library: Library, file: Blob) => Promise<{ folders: { name: string, parts: string[] }[], textOf: (name: string) => string }>} */
async function open({ archive }, file) {
  if (file.size > MAX_BACKUP_BYTES) throw new LibraryError('backupTooLarge');
  if (!(await file.slice(0, 2).text()).startsWith('PK')) throw new LibraryError('notBackup');
  const tail = await file.slice(-END_BYTES - COMMENT_BYTES, END_MARK.length - END_BYTES).text();
  if (!tail.includes(END_MARK)) throw new LibraryError('backupCut');
  const bytesOf = finderIn(new Uint8Array(await file.arrayBuffer()));
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return reading(() => {
    /** @type {Contents} */
    const { format, version, files } = JSON.parse(decoder.decode(bytesOf(CONTENTS)));
    if (format === FORMAT && version > VERSION) throw new LibraryError('backupNewer');
    demand(format === FORMAT && [1, 2, VERSION].includes(version));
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
  for (const { id, name, share = 0 } of collections)
    demand(isText(id) && /^\w+$/.test(id) && isText(name) && share < 1);
  demand(Object.values(entries).every(isText));
  return { player, collections, entries: convertBackedUp(entries) };
}

/** @type {(textOf: (name: string) => string, name: string) => (Omit<WholeGame, 'card' | 'line' | 'print' | 'variant'> & Partial<Pick<WholeGame, 'variant'>>)[]} */
function gamesOf(textOf, name) {
  const { pdn, collection, games } = /** @type {Part} */ (JSON.parse(textOf(name)));
  const whole = textOf(pdn);
  let at = 0;
  const read = games.map((game) => {
    const { id, added, rank, length, soundness = 0, text, variant, origin } = game;
    const strict = whole.slice(at, (at += length));
    const { line = 0, column = 0, text: before = '' } = origin ?? {};
    const version =
      'work' in game ? convertFiled(/** @type {any} */ (game.work)).version : game.record;
    demand([id, collection, text ?? strict, before].every(isText));
    demand([added, rank, soundness, line, column].every(Number.isFinite));
    demand(variant === undefined || isVariant(variant));
    demand(id && collection && /\S/.test(text ?? strict));
    demand(!version || (isRevision(version.revision) && isGameRecord(version.data)));
    return {
      id,
      collection,
      added,
      rank,
      soundness,
      text: text ?? strict,
      variant,
      origin,
      version,
    };
  });
  demand(at === whole.length);
  return read;
}

/** @typedef {ReturnType<typeof gamesOf>[number]} BackedUp */

/** So many games at a time, however small their parts. @type {(textOf: (name: string) => string, parts: string[]) => Generator<BackedUp[]>} */
function* batchesIn(textOf, parts) {
  /** @type {BackedUp[]} */
  let games = [];
  for (const name of parts) {
    const batches = batchesOf(games.concat(reading(() => gamesOf(textOf, name))), GAMES_A_STEP);
    games = batches.pop() ?? [];
    yield* batches;
  }
  if (games.length > 0) yield games;
}

/** The records that are here of some games, and of their other versions, by the root of their ids. @type {(library: Library, games: BackedUp[]) => Promise<Record<string, Map<string, any>>>} */
async function familiesOf(library, games) {
  const families = Object.create(null);
  for (const { id, version } of games) if (version) families[rootOf(id)] = new Map();
  if (Object.keys(families).length === 0) return families;
  const rows = library.rows.filter(({ id, hasRecord }) => hasRecord && rootOf(id) in families);
  for (const [at, version] of (await library.versions(rows)).entries())
    if (version) families[rootOf(rows[at].id)].set(rows[at].id, version);
  return families;
}

/**
 * Adds what the library lacks of some games.
 * @type {(library: Library, games: BackedUp[], rest: Rest) => Promise<{ added: number, mixed: [string, string][] }>}
 *   `mixed`: the entries of those that merge into a game of which neither side has the PDN, for the journal
 */
async function addMissing(library, games, { collections }) {
  const families = await familiesOf(library, games);
  /** @type {Map<string, WholeGame>} */
  const put = new Map();
  /** @type {[string, string][]} */
  const mixed = [];
  for (const game of games) {
    let { id, version } = game;
    if (game.version) {
      const family = families[rootOf(id)];
      [id, version] = settle(KINDS.game.merge, family, id, game.version);
      if (version === family.get(id)) continue;
      if (!isSame(version?.data, game.version.data)) {
        mixed.push([`game.${id}`, writeEntry(/** @type {any} */ (version))]);
        continue;
      }
      family.set(id, version);
    } else if (library.row(id)) continue;
    const [first] = library.archive.pack(game.text, false, game.variant);
    demand(first);
    const { print, variant, card, line } = first;
    const { collection, added, rank } = library.row(id) ?? game;
    const packed = { print: print === id ? '' : print, variant, card, line };
    put.set(id, { ...game, ...packed, id, version, collection, added, rank });
  }
  const needed = new Set([...put.values()].flatMap(homesOf));
  for (const id of [...OWN_COLLECTIONS, ...library.collections.map(({ id }) => id)])
    needed.delete(id);
  const listed = [...needed].map(
    (id) => collections.find((one) => one.id === id) ?? { id, name: id },
  );
  if (put.size > 0)
    await library.commit({
      put: [...put.values()],
      collections: [...library.collections, ...listed],
    });
  return { added: put.size + mixed.length, mixed };
}

/**
 * @typedef {object} RestoreProgress
 * @property {number} share
 * @property {Player[]} [players] all those of the device, before any is given a game
 * @property {string} [owner] of what follows
 * @property {number} [added] games, in this step
 * @property {[name: string, text: string][]} [entries] for the store, after the player's games
 */

/** @type {(library: Library, file: Blob, household: import('./match-players.js').Household) => AsyncGenerator<RestoreProgress>} */
export async function* restore(library, file, household) {
  const { folders, textOf } = await open(library, file);
  const rests = reading(() => folders.map(({ name }) => restOf(textOf(name + REST))));
  const guests = rests.map(({ player }) => player);
  demand(new Set(guests.map(({ since }) => since)).size === guests.length);
  const parts = folders.flatMap(({ parts }) => parts);
  let [total, done] = [0, 0];
  for (const [at, name] of parts.entries()) {
    total += reading(() => gamesOf(textOf, name)).length;
    if (at % Math.ceil(parts.length / 100) === 0)
      yield { share: (CHECKING_SHARE * (at + 1)) / parts.length };
  }
  const share = () => CHECKING_SHARE + (1 - CHECKING_SHARE) * (total ? done / total : 1);
  const { players, owners } = matchPlayers(guests, household);
  yield { share: share(), players };
  for (const [at, owner] of owners.entries()) {
    const theirs = await library.of(owner);
    const entries = Object.entries(rests[at].entries);
    /** The faulty games of a backup that knew no variants. @type {string[]} */
    const old = [];
    for (const games of batchesIn(textOf, folders[at].parts)) {
      const { added, mixed } = await theirs.steady(() => addMissing(theirs, games, rests[at]));
      entries.push(...mixed);
      old.push(...games.flatMap(({ id, soundness, variant }) => (soundness && !variant ? id : [])));
      done += games.length;
      yield { share: share(), owner, added };
    }
    await theirs.steady(() => placeOldGames(theirs, theirs.rowsOf(old)));
    yield { share: share(), owner, entries };
  }
}
