// The entries of the player at the page.
/** @import { KindName } from './kinds/table.js' */
import { variantField } from '../../board/geometry.js';
import { Entry, idsOf } from './entry.js';
import { watchKeys } from './local.js';
import { prefixOf } from './player.js';
import { playerId } from './players.js';

/** @type {<Name extends KindName>(kind: Name, owner?: string) => Entry<Name>} */
export const storeEntry = (kind, owner = playerId) => new Entry(kind, owner);

/** Progress is kept for each variant. @type {<Name extends KindName>(kind: Name, variant?: import('../../../wasm/types.js').Variant) => Entry<Name>} */
export const variantEntry = (kind, variant) =>
  new Entry(kind, playerId, variantField(variant).variant);

/**
 * The entries of a kind of which a player may have several.
 * @template {KindName} Name
 * @param {Name} kind
 */
export const storeEntries = (kind, owner = playerId) => ({
  /** @param {string} id */
  of: (id) => new Entry(kind, owner, id),

  ids: () => idsOf(kind, owner),

  /** Those that can be read. The latest first, since ids sort by date. */
  all: () =>
    idsOf(kind, owner)
      .sort()
      .reverse()
      .flatMap((id) => {
        const data = new Entry(kind, owner, id).read();
        return data ? [{ id, data }] : [];
      }),

  /** @type {(listener: () => void, signal: AbortSignal) => void} */
  watch: (listener, signal) =>
    watchKeys((key) => key.startsWith(`${prefixOf(owner)}${kind}.`), listener, signal),
});
