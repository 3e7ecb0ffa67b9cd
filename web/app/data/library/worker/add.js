// Adding the games of a file or of a pasted text. Each part is one change, so a stop leaves whole games.
/** @import { WholeGame } from '../types.js' */
/** @import { Row } from './block.js' */
/** @import { Library } from './library.js' */
import { NOT_READ, READ_WHOLE, readCard } from '../../../../../wasm/archive.js';
import { LibraryError, OWN_COLLECTIONS } from '../types.js';
import { newCollectionId } from './library.js';
import { gamesOf } from './read-file.js';

/**
 * @typedef {object} ImportProgress how far it has come
 * @property {number} share
 * @property {number} added
 * @property {number} known games that the library had already
 * @property {string} [first] the id of the first game
 * @property {string} [collection] where to look for the games
 * @property {string} [refused] the start of a text that holds no game, of which nothing is kept
 * @property {string} [guessed] the encoding, if it had to be
 * @property {string[]} doubtful some names that depend on an encoding that had to be guessed
 */

const REFUSED_LENGTH = 1 << 20;
const DOUBTFUL_NAMES = 3;

/** @type {(doubtful: string[], games: { card: string }[]) => string[]} */
function withDoubtful(doubtful, games) {
  const values = games.flatMap(({ card }) => Object.values(readCard(card).tags));
  const foreign = values.filter((value) => /[^ -~]/.test(value));
  return [...new Set([...doubtful, ...foreign])].slice(0, DOUBTFUL_NAMES);
}

/** The games of the last file whose encoding was in doubt. @type {string[]} */
let lastRead = [];

/**
 * @param {Library} library
 * @param {Blob} file
 * @param {object} options
 * @param {string} options.name of the collection
 * @param {boolean} [options.pasted] one game alone then gets no collection of its own
 * @param {string} [options.encoding] reads the last doubtful file again: the games misread go
 * @param {string} [options.corrects] the id of a game whose text this is, corrected
 * @returns {AsyncGenerator<ImportProgress>}
 */
export async function* add(library, file, { name, pasted, encoding, corrects }) {
  const replaced = encoding ? lastRead : corrects ? [corrects] : [];
  /** @type {ImportProgress} */
  let report = { share: 0, added: 0, known: 0, doubtful: [] };
  /** @type {Pick<Row, 'collection' | 'added' | 'rank'> | undefined} */
  let home;
  /** A file may hold one game twice. @type {Map<string, number>} */
  const seen = new Map();
  const ids = new Set();

  /** Where a file that was stopped or misread goes on, or else a new collection. @type {(first: string, alone: boolean) => NonNullable<typeof home>} */
  function homeFor(first, alone) {
    const [before] = library.rowsOf(replaced);
    if (before && corrects) return before;
    const row = before ?? library.row(first);
    const named = library.collections.find(({ id }) => id === row?.collection)?.name === name;
    if (row && (before || named)) return { ...row, rank: 0 };
    return {
      collection: pasted && alone ? 'pasted' : newCollectionId(),
      added: Date.now(),
      rank: 0,
    };
  }

  for await (const { games, share, guessed } of gamesOf(library.archive, file, encoding)) {
    const alone = ids.size === 0 && share === 1 && games.length < 2;
    if (alone && games.length === 0) throw new LibraryError('empty');
    if (alone && games[0].soundness === NOT_READ) {
      yield { ...report, share, refused: games[0].text.slice(0, REFUSED_LENGTH) };
      return;
    }
    const named = games.map((game) => {
      const times = (seen.get(game.print) ?? 0) + 1;
      seen.set(game.print, times);
      const id = times > 1 ? `${game.print}-${times}` : game.print;
      return { ...game, id, rank: ids.add(id).size - 1 };
    });
    report = await library.steady(async () => {
      const { collection, added, rank } = (home ??= homeFor(named[0].id, alone));
      const fresh = named.filter(({ id }) => !library.row(id, true));
      /** @type {WholeGame[]} */
      const put = fresh.map(({ place, ...game }) => ({
        ...game,
        print: '',
        collection,
        added,
        rank: rank + game.rank,
        ...(game.soundness !== READ_WHOLE && { origin: place }),
      }));
      // A misread game with notes on it is the user's work, and stays.
      const gone = library
        .rowsOf(share === 1 ? replaced : [])
        .filter((row) => !ids.has(row.id) && !row.hasRecord);
      const listed = library.collections.find(({ id }) => id === collection);
      const isOurs = !OWN_COLLECTIONS.includes(collection) && !(corrects && listed);
      const progress = { id: collection, name: listed?.name ?? name, ...(share < 1 && { share }) };
      const advances = isOurs && (put.length > 0 || (listed?.share ?? 1) < share);
      if (advances || put.length + gone.length > 0) {
        const collections = advances ? library.with(progress) : undefined;
        await library.commit({ put, move: gone.map((row) => [row, '']), collections });
      }
      const first = report.first ? library.row(report.first) : library.row(named[0].id, true);
      const wantsNames = guessed && report.doubtful.length < DOUBTFUL_NAMES;
      return {
        share,
        added: report.added + put.length,
        known: report.known + named.length - put.length,
        first: first?.id ?? report.first,
        collection: report.added + put.length > 0 ? collection : first?.collection,
        guessed,
        doubtful: wantsNames ? withDoubtful(report.doubtful, named) : report.doubtful,
      };
    });
    if (guessed && share === 1) lastRead = [...ids];
    yield report;
  }
}
