// The games that were played or annotated here, on their way from the journal and back.
/** @import { GameRecord } from '../../kinds/game.js' */
/** @import { Revision, Version } from '../../versions.js' */
/** @import { WholeGame } from '../types.js' */
/** @import { Library } from './library.js' */
import { READ_WHOLE } from '../../../../../wasm/archive.js';
import { isSame } from '../../versions.js';

/**
 * @typedef {object} Filing
 * @property {string} id
 * @property {Version<GameRecord>} version
 * @property {Revision} [replaces] what the library held when this was made
 * @property {string} text the game as PDN, for lists, searches and downloads
 */

/** Where a game goes that is new to the library. @param {GameRecord} record */
function collectionOf({ options, notes }) {
  if (options) return options.opponent === 'friend' ? 'friend' : 'played';
  return notes?.entered ? 'entered' : 'analyses';
}

/** From the disk, not from memory: this is how a copy is read back. @type {(library: Library, ids: string[]) => Promise<(Version<GameRecord> | undefined)[]>} */
export const records = (library, ids) =>
  library.versions(ids.map((id) => library.row(id) ?? { id, hasRecord: false }));

/** All of them or, if the library no longer holds what one replaces, none. @type {(library: Library, filings: Filing[]) => Promise<boolean>} */
export async function file(library, filings) {
  const games = await library.games(library.rowsOf(filings.map(({ id }) => id)));
  const known = new Map(games.map((game) => [game.id, game]));
  if (!filings.every(({ id, replaces }) => isSame(known.get(id)?.version?.revision, replaces)))
    return false;
  const put = filings.map(({ id, version, text }) => {
    const { data } = version;
    const [collection, time] = [collectionOf(data), data.started ?? data.notes?.updated ?? 0];
    const before = known.get(id);
    const [{ print, variant, card, line }] = library.archive.pack(text);
    const home = { collection, added: time, rank: 0, soundness: READ_WHOLE, ...before };
    /** @type {WholeGame} */
    const game = { ...home, id, print, variant, card, line, text, version };
    if (game.collection === 'analyses') game.added = time;
    if (before?.origin) game.origin = { text: before.text, ...before.origin };
    return game;
  });
  await library.commit({ put });
  return true;
}

/** @type {(library: Library, id: string) => Promise<Omit<WholeGame, 'line'> | undefined>} */
export async function game(library, id) {
  const [whole] = await library.games(library.rowsOf([id]));
  if (!whole) return undefined;
  // The line is a view on its whole block, which would all be copied to the page.
  const { line, ...rest } = whole;
  return rest;
}
