// Adding the games of files or of a pasted text. Each part is one change, so a stop leaves whole games.
/** @import { Collection, WholeGame } from '../types.js' */
/** @import { Row } from './block.js' */
/** @import { Library } from './library.js' */
/** @import { Part } from './read-files.js' */
import { READ_WHOLE, readCard } from '../../../../../wasm/archive.js';
import { homesOf, newCollectionId, rehomed } from './library.js';
import { partsOf } from './read-files.js';
import { collections } from './search.js';
import { bytesOf } from './unpack.js';

/**
 * @typedef {object} ImportOptions
 * @property {string} name of the collection
 * @property {boolean} [pasted] one game alone then gets no collection of its own
 * @property {string} [encoding] reads the last doubtful file again: the games misread go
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

/** The collection of a file that was opened before: it has that name, and some of these games or none at all. @type {(library: Library, name: string, rows: Row[]) => Home | undefined} */
function reopened(library, name, rows) {
  if (!library.collections.some((one) => one.name === name)) return undefined;
  for (const { id, games } of collections(library).filter((one) => one.name === name)) {
    const row = rows.find((one) => homesOf(one).includes(id));
    if (row || games === 0) return { collection: id, added: row?.added ?? Date.now(), rank: 0 };
  }
  return undefined;
}

/** The collection that has these games and no other. @type {(library: Library, rows: Row[]) => string | undefined} */
const holderOf = (library, rows) =>
  collections(library).find(
    ({ id, games }) => games === rows.length && rows.every((row) => homesOf(row).includes(id)),
  )?.id;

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

/** Some files on their way into one collection. */
class Import {
  /** @type {Totals} */
  totals = { added: 0, known: 0, doubtful: [] };
  /** @type {Home | undefined} */
  home;
  /** Each game so far, by its id in the library, with its rank. @type {Map<string, number>} */
  ranks = new Map();
  /** Known games, which join the collection once it is sure to differ from all others. @type {string[]} */
  #joining = [];
  /** The games with problems that the collection had before. @type {string[]} */
  #faulty = [];

  /**
   * @param {Library} library
   * @param {ImportOptions & Pick<Collection, 'chosen'>} options
   */
  constructor(library, options) {
    this.library = library;
    this.options = options;
  }

  /** @type {(known: Row[], isAlone: boolean) => Home} */
  #homeFor(known, isAlone) {
    const { library } = this;
    const { name, pasted, encoding, corrects = '' } = this.options;
    const before = encoding ? lastRead.home : library.row(corrects);
    if (before) return before;
    if (pasted && isAlone) return known[0] ?? { collection: 'pasted', added: Date.now(), rank: 0 };
    const home = reopened(library, name, known);
    const isFaulty = (/** @type {Row} */ row) =>
      row.soundness !== READ_WHOLE && row.collection === home?.collection;
    if (home) this.#faulty = library.rows.filter(isFaulty).map(({ id }) => id);
    return home ?? { collection: newCollectionId(), added: Date.now(), rank: 0 };
  }

  /** The collections as they are to be, if they change. @type {(home: Home, share: number, first: string) => Collection[] | undefined} */
  #listing(home, share, first) {
    const { library } = this;
    const { name, pasted, corrects, chosen } = this.options;
    const listed = library.collections.find(({ id }) => id === home.collection);
    if (corrects && library.row(corrects))
      return library.collections.map((one) =>
        homesOf(home).includes(one.id) ? withCorrection(one, corrects, first) : one,
      );
    if (pasted && share === 1 && this.ranks.size === 1) return undefined;
    const { share: before = listed ? 1 : 0, ...rest } = listed ?? { id: home.collection, name };
    if (before >= share && !this.options.encoding) return undefined;
    return library.with({ ...rest, ...(chosen && { chosen }), ...(share < 1 && { share }) });
  }

  /** It may be run again, if another tab gets in between. @param {Part} part */
  async take({ games, share, guessed }) {
    const { library, totals, ranks } = this;
    const { encoding, corrects } = this.options;
    const corrected = Object.assign({}, ...library.collections.map((one) => one.corrected));
    const rows = games.map(({ id }) => library.row(id, true) ?? library.row(corrected[id]));
    const known = rows.filter((row) => row !== undefined);
    const home = this.home ?? this.#homeFor(known, share === 1 && games.length === 1);
    /** @type {Map<string, WholeGame>} */
    const fresh = new Map();
    for (const [at, { place, ...game }] of games.entries()) {
      const id = rows[at]?.id ?? game.id;
      if (!ranks.has(id)) ranks.set(id, ranks.size);
      if (rows[at]) continue;
      const { collection, added } = home;
      const [rank, origin] = [
        home.rank + (ranks.get(id) ?? 0),
        game.soundness === READ_WHOLE ? undefined : place,
      ];
      fresh.set(id, { ...game, print: '', collection, added, rank, origin });
    }
    const [put, [first]] = [[...fresh.values()], ranks.keys()];
    const added = totals.added + put.length;
    const joining = this.#joining.concat(known.map(({ id }) => id));
    const isListed = library.collections.some(({ id }) => id === home.collection);
    const isNews = added > 0 || isListed || Boolean(corrects);
    const holder =
      isNews || share < 1 ? undefined : holderOf(library, library.rowsOf([...ranks.keys()]));
    const isDue = isNews || (share === 1 && !holder);
    if (isDue) {
      const replaced = library.rowsOf(share < 1 ? [] : encoding ? lastRead.ids : [corrects ?? '']);
      const outdated = [
        ...replaced,
        ...(await correctedBy(library, library.rowsOf(this.#faulty), put)),
      ];
      // A game with notes on it is the user's work, and stays.
      const gone = outdated.filter((row) => !ranks.has(row.id) && !row.hasRecord);
      const moves = [
        ...library.rowsOf(joining).map((row) => rehomed(row, undefined, homesOf(home))),
        ...gone.map(
          (row) =>
            /** @type {[Row, string]} */ (corrects ? [row, ''] : rehomed(row, home.collection)),
        ),
      ];
      const move = moves.filter(([row, to]) => row.collection !== to);
      const collections = this.#listing(home, share, first);
      if (put.length + move.length > 0 || collections)
        await library.commit({ put, move, collections });
    }
    this.home = holder ? { ...home, collection: holder } : home;
    this.#joining = isDue ? [] : joining;
    const wantsNames = guessed && totals.doubtful.length < DOUBTFUL_NAMES;
    this.totals = {
      added,
      known: totals.known + games.length - put.length,
      first,
      collection: isDue || holder ? this.home.collection : undefined,
      doubtful: wantsNames ? withDoubtful(totals.doubtful, games) : totals.doubtful,
    };
  }
}

/** @type {(library: Library, files: File[], options: ImportOptions) => AsyncGenerator<ImportProgress>} */
export async function* add(library, files, options) {
  const chosen =
    files.length > 1 ? undefined : await choiceFor(library, files[0], options.encoding);
  const job = new Import(library, { ...options, chosen });
  for await (const { games, ...part } of partsOf(library.archive, files, chosen?.encoding)) {
    if (job.ranks.size + games.length > 0) await library.steady(() => job.take({ games, ...part }));
    if (part.guessed && part.share === 1) lastRead = { ids: [...job.ranks.keys()], home: job.home };
    yield { ...part, ...job.totals };
  }
}
