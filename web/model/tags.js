/** @import { Variant } from '../../wasm/types.js' */
import { VARIANTS } from '../../wasm/variants.js';
import { formatDate } from './dates.js';

/** The tags of the players, in the order in which a variant names them. @param {Variant} variant */
export const playerTags = (variant) =>
  VARIANTS[variant].namesBlackFirst ? ['Black', 'White'] : ['White', 'Black'];

/** Who played, where and when; unknown values are left out. @type {(tags: Record<string, string>, language?: string, variant?: Variant) => { players: string, details: string }} */
export function describeTags(tags, language = 'en', variant = 'international') {
  /** @param {string} name */
  const known = (name) => (tags[name] ?? '').replace(/^[?\s.-]*$/, '');
  const players = playerTags(variant).map(known);
  const date = formatDate(known('Date') || known('UTCDate'), language);
  return {
    players: players.some(Boolean) ? players.map((name) => name || '?').join(' – ') : '',
    details: [known('Event'), known('Site'), date].filter(Boolean).join(', '),
  };
}
