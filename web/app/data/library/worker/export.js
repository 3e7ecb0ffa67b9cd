/** @import { Selection } from '../types.js' */
/** @import { Library } from './library.js' */
import { READ_IN_PART } from '../../../../../wasm/archive.js';
import { batchesOf } from '../types.js';
import { selected } from './search.js';

const GAMES_A_STEP = 500;

/** The text of a game annotated here was written without its `}`, so only its record tells. @type {(value: unknown, name?: string) => boolean} */
const hasBrace = (value, name = '') =>
  typeof value === 'string'
    ? name.startsWith('comment') && value.includes('}')
    : Object.entries(value ?? {}).some(([key, inner]) => hasBrace(inner, key));

/** Some games, a batch at a time, each with its strict PDN. @type {(library: Library, ids: string[]) => AsyncGenerator<(import('../types.js').WholeGame & { strict: string, changed: boolean })[]>} */
export async function* rewritten(library, ids) {
  for (const batch of batchesOf(ids, GAMES_A_STEP)) {
    const entries = await library.steady(() => library.games(library.rowsOf(batch)));
    yield entries.map((entry) => {
      const { text: strict, changed } = library.archive.rewrite(entry.text, entry.variant);
      return { ...entry, strict, changed: changed || hasBrace(entry.version?.data.notes?.game) };
    });
  }
}

/**
 * One PDN file of some games.
 * @param {Library} library
 * @param {Selection} selection
 * @returns {AsyncGenerator<{ share: number, file?: Blob, changed?: boolean, incomplete?: number }>}
 */
export async function* exportGames(library, selection) {
  const rows = await library.steady(() => selected(library, selection));
  /** @type {Blob[]} */
  const parts = [];
  let [done, changed] = [0, false];
  const ids = rows.map(({ id }) => id);
  for await (const games of rewritten(library, ids)) {
    const text = games.flatMap(({ strict }) => strict || []).join('\n');
    if (text) parts.push(new Blob([parts.length > 0 ? '\n' : '', text]));
    changed ||= games.some((game) => game.changed);
    yield { share: (done += games.length) / rows.length };
  }
  const incomplete = rows.filter(({ soundness }) => soundness >= READ_IN_PART).length;
  const file = new Blob(parts, { type: 'application/octet-stream' });
  yield { share: 1, file, changed, incomplete };
}
