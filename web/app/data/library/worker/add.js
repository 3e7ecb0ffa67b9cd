// Adding the games of files or of a pasted text. Each part is one change, so a stop leaves whole games.
/** @import { Variant } from '../../../../../wasm/types.js' */
/** @import { Collection, WholeGame } from '../types.js' */
/** @import { Row } from './block.js' */
/** @import { Library } from './library.js' */
/** @import { Part } from './read-files.js' */
import { NOT_READ, READ_WHOLE, readCard } from '../../../../../wasm/archive.js';
import { OWN_COLLECTIONS } from '../types.js';
import { homesOf, newCollectionId, rehomed } from './library.js';
import { partsOf } from './read-files.js';
import { collections } from './search.js';
import { bytesOf } from './unpack.js';
import { inTheirVariant } from './variants.js';

/**
 * @typedef {object} ImportOptions
 * @property {string} name of the collection
 * @property {boolean} [pasted] one game alone then gets no collection of its own
 * @property {string} [encoding] reads the last doubtful file again: the games misread go
 * @property {Variant} [variant] of the games that name none, if the user has chosen it
 * @property {Variant} [own] the player's
 * @property {string} [corrects] the id of a game whose text this is, corrected
 *
 * @typedef {object} Totals
 * @property {number} added
 * @property {number} known games that the library had already
 * @property {string} [first] the id of the first game
 * @property {string} [collection] where to look for the games
 * @property {string[]} doubtful some names that depend on an encoding that had to be guessed
 *
 * @typedef {Omit<Part, 'games'> & Totals} ImportProgress
 * @typedef {Pick<Row, 'collection' | 'added' | 'rank'>} Home
 */

const DOUBTFUL_NAMES = 3;
const PRINTED_BYTES = 1 << 20;

/** The last file whose encoding was in doubt. @type {{ ids: string[], home?: Home }} */
let lastRead = { ids: [] };

/** @type {(doubtful: string[], games: { card: string }[]) => string[]} */
function withDoubtful(doubtful, games) {
  const values = games.flatMap(({ card }) => Object.values(readCard(card).tags));
  const foreign = values.filter((value) => /[^ -~]/.test(value));
  return [...new Set([...doubtful, ...foreign])].slice(0, DOUBTFUL_NAMES);
}

/** The encoding that the user has chosen for a file, now or before. @type {(library: Library, file: Blob, encoding?: string) => Promise<Collection['chosen']>} */
async function choiceFor(library, file, encoding) {
  const earlier = await library.steady(async () =>
    library.collections.flatMap(({ chosen }) => chosen ?? []),
  );
  if (!encoding && earlier.length === 0) return undefined;
  const print = library.archive.fingerprint(await bytesOf(file, 0, PRINTED_BYTES));
  return encoding ? { print, encoding } : earlier.findLast((one) => one.print === print);
}

/** The collection that has these games and no other. @type {(library: Library, rows: Row[]) => string | undefined} */
const holderOf = (library, rows) =>
  collections(library).find(
    ({ id, games }) => games === rows.length && rows.every((row) => homesOf(row).includes(id)),
  )?.id;

/** Where games go: beside the one that they replace, into their file's collection, or into a new one. @type {(library: Library, options: ImportOptions, known: Row[], isAlone: boolean) => Home} */
function homeFor(library, { name, pasted, encoding, corrects = '' }, known, isAlone) {
  const before = encoding ? lastRead.home : library.row(corrects);
  const fresh = { collection: newCollectionId(), added: Date.now(), rank: 0 };
  if (before || (pasted && isAlone))
    return before ?? known[0] ?? { ...fresh, collection: 'pasted' };
  // A file that was opened before has that name, and some of these games or none at all.
  for (const { id, games } of collections(library).filter((one) => one.name === name)) {
    const row = known.find((one) => homesOf(one).includes(id));
    if (row || games === 0) return { ...fresh, collection: id, added: (row ?? fresh).added };
  }
  return fresh;
}

/** Those of some faulty games that now stand corrected, with the same details at the same place of their file. @type {(library: Library, faulty: Row[], put: WholeGame[]) => Promise<Row[]>} */
async function correctedBy(library, faulty, put) {
  if (faulty.length === 0) return [];
  const keyOf = (/** @type {WholeGame} */ { rank, card }) =>
    JSON.stringify([rank, readCard(card).tags]);
  const [keys, ranks] = [new Set(put.map(keyOf)), new Set(put.map(({ rank }) => rank))];
  const games = await library.games(faulty.filter(({ rank }) => ranks.has(rank)));
  return library.rowsOf(games.filter((game) => keys.has(keyOf(game))).map(({ id }) => id));
}

/** @type {(collection: Collection, from: string, to: string) => Collection} */
function withCorrection({ corrected, ...collection }, from, to) {
  const earlier = Object.entries(corrected ?? {}).map(([old, id]) => [old, id === from ? to : id]);
  return { ...collection, corrected: { ...Object.fromEntries(earlier), [from]: to } };
}

/** The collections once a part is in, if they change. @type {(library: Library, options: ImportOptions, part: { home: Home, share: number, first: string, chosen: Collection['chosen'] }) => Collection[] | undefined} */
function collectionsAfter(library, { name, encoding, corrects }, { home, share, first, chosen }) {
  const ids = homesOf(home);
  if (corrects && library.row(corrects))
    return library.collections.map((one) =>
      ids.includes(one.id) ? withCorrection(one, corrects, first) : one,
    );
  const listed = library.collections.find(({ id }) => id === ids[0]);
  const { share: before = listed ? 1 : 0, ...rest } = listed ?? { id: ids[0], name };
  if (OWN_COLLECTIONS.includes(ids[0]) || (before >= share && !encoding)) return undefined;
  return library.with({ ...rest, ...(chosen && { chosen }), ...(share < 1 && { share }) });
}

/** Some files go into one collection. @type {(library: Library, files: File[], options: ImportOptions) => AsyncGenerator<ImportProgress>} */
export async function* add(library, files, options) {
  const { encoding, corrects } = options;
  const chosen = files.length > 1 ? undefined : await choiceFor(library, files[0], encoding);
  /** @type {Totals} */
  const totals = { added: 0, known: 0, doubtful: [] };
  /** Each game so far, by its id in the library, with its rank. @type {Map<string, number>} */
  const ranks = new Map();
  /** @type {Home | undefined} */
  let settled;
  /** The games with problems that the collection had before. @type {string[]} */
  let faulty = [];
  /** Known games wait to join the collection until it is sure to differ from all others. @type {string[]} */
  let waiting = [];

  /** It may be run again, if another tab gets in between. @param {Part} part */
  async function take({ games, share }) {
    const corrected = Object.assign({}, ...library.collections.map((one) => one.corrected));
    const rows = games.map(({ id }) => library.row(id, true) ?? library.row(corrected[id]));
    const known = rows.filter((row) => row !== undefined);
    const home = settled ?? homeFor(library, options, known, share === 1 && games.length === 1);
    const { collection, added } = home;
    if (!settled && !options.pasted)
      faulty = library.rows.flatMap((row) =>
        row.soundness && row.collection === collection ? row.id : [],
      );
    /** @type {WholeGame[]} */
    const put = [];
    const taken = new Set();
    for (const [at, { place, ...game }] of games.entries()) {
      const { id } = rows[at] ?? game;
      const rank = ranks.get(id) ?? ranks.size;
      const origin = game.soundness === READ_WHOLE ? undefined : place;
      ranks.set(id, rank);
      if (!rows[at] && !taken.has(id))
        put.push({ ...game, print: '', collection, added, rank: home.rank + rank, origin });
      taken.add(id);
    }
    const [first] = ranks.keys();
    const joining = waiting.concat(known.map(({ id }) => id));
    const isNews =
      totals.added + put.length > 0 ||
      Boolean(corrects) ||
      library.collections.some(({ id }) => id === collection);
    const holder =
      isNews || share < 1 ? undefined : holderOf(library, library.rowsOf([...ranks.keys()]));
    const isDue = isNews || (share === 1 && !holder);
    if (isDue) {
      const replaced = library.rowsOf(share < 1 ? [] : encoding ? lastRead.ids : [corrects ?? '']);
      const outdated = replaced.concat(await correctedBy(library, library.rowsOf(faulty), put));
      const moves = library.rowsOf(joining).map((row) => rehomed(row, undefined, homesOf(home)));
      // A game with notes on it is the user's work, and stays.
      for (const row of outdated.filter(({ id, hasRecord }) => !ranks.has(id) && !hasRecord))
        moves.push(corrects ? [row, ''] : rehomed(row, collection));
      const move = moves.filter(([row, to]) => row.collection !== to);
      const collections = collectionsAfter(library, options, { home, share, first, chosen });
      if (put.length + move.length > 0 || collections)
        await library.commit({ put, move, collections });
    }
    [settled, waiting] = [{ ...home, collection: holder ?? collection }, isDue ? [] : joining];
    Object.assign(totals, { first, collection: isDue ? collection : holder });
    totals.added += put.length;
    totals.known += games.length - put.length;
  }

  const faultyGame = corrects ? await library.steady(async () => library.row(corrects)) : undefined;
  const variant = faultyGame && faultyGame.soundness < NOT_READ ? faultyGame.variant : undefined;
  const parts = inTheirVariant(
    library.archive,
    (variant) => partsOf(library.archive, files, { encoding: chosen?.encoding, variant }),
    { own: options.own, variant: options.variant ?? variant },
  );
  for await (const { games, ...part } of parts) {
    if (ranks.size + games.length > 0) await library.steady(() => take({ games, ...part }));
    if (part.guessed && totals.doubtful.length < DOUBTFUL_NAMES)
      totals.doubtful = withDoubtful(totals.doubtful, games);
    if (part.guessed && part.share === 1) lastRead = { ids: [...ranks.keys()], home: settled };
    yield { ...part, ...totals };
  }
}
