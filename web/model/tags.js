import { formatDate } from './dates.js';

/** Who played, where and when; unknown values are left out. @type {(tags: Record<string, string>, language?: string) => { players: string, details: string }} */
export function describeTags(tags, language = 'en') {
  /** @param {string} name */
  const known = (name) => (tags[name] ?? '').replace(/^[?\s.-]*$/, '');
  const players = [known('White'), known('Black')];
  const date = formatDate(known('Date') || known('UTCDate'), language);
  return {
    players: players.some(Boolean) ? players.map((name) => name || '?').join(' – ') : '',
    details: [known('Event'), known('Site'), date].filter(Boolean).join(', '),
  };
}
