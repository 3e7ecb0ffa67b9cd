// What the entries of versions 1.0 and 1.1 become, wherever they are found.
/** @import { GameRecord } from '../kinds/game.js' */
/** @import { Revision, Version } from '../versions.js' */
import { readEntry, writeEntry } from '../entry.js';
import { checkOf } from '../ids.js';
import { isGameRecord } from '../kinds/game.js';
import { isPuzzles } from '../kinds/progress.js';
import { firstGame } from '../options.js';
import { firstVersion, follows } from '../versions.js';

/** How each of a game's three entries adds to its record. @type {Record<string, (old: any) => GameRecord>} */
const PARTS = {
  game: ({ options: { paced, ...options }, ...played }) => ({
    ...played,
    options: paced ? { ...options, level: paced, paced: true } : options,
  }),
  friend: ({ started, side, names, serial, messages, shared, draft }) => ({
    started,
    seed: 0,
    options: { ...firstGame(), opponent: 'friend', side, names },
    link: { serial, messages, shared, draft },
    game: undefined,
    undone: undefined,
    undoneEnd: undefined,
  }),
  analysis: ({ begun, ...notes }) => ({ notes }),
};

/** An entry that has a revision is of today's form. @type {(text: string | undefined, valid: (old: any) => boolean) => any} */
function oldData(text, valid) {
  const { data } = readEntry(text, valid);
  return data && !JSON.parse(text ?? '').revision ? data : undefined;
}

/** @type {(part: string, text?: string) => any} */
const oldPart = (part, text) => oldData(text, (old) => isGameRecord(PARTS[part](old)));

/** @type {(old: Record<string, any>) => GameRecord} */
const recordOf = (old) =>
  Object.assign({}, ...Object.keys(PARTS).map((part) => old[part] && PARTS[part](old[part])));

/** Notes told their descent by two times, each of which becomes a mark in a revision. @type {(name: string, time?: number) => Revision[0]} */
const markOf = (name, time) => [checkOf(name + time), 1];

/**
 * The record of a game that the library held; none if neither entry can be read.
 * @param {{ played?: string, notes?: string }} texts of its two entries
 * @param {Version<GameRecord>} [open] the same game in this device's journal, which went on from it
 * @returns {{ version?: Version<GameRecord>, isWhole: boolean }}
 */
export function convertFiled({ played, notes }, open) {
  const [game, analysis] = [oldPart('game', played), oldPart('analysis', notes)];
  const isWhole = !played === !game && !notes === !analysis;
  if (!game && !analysis) return { isWhole };
  const { data, revision } = firstVersion(recordOf({ game, analysis }));
  const marks = [markOf('at', analysis?.begun?.at), markOf('after', analysis?.updated)];
  const isBehind =
    open &&
    (!game || open.data.options) &&
    (!analysis || marks.some((mark) => follows(open, { data, revision: [mark] })));
  return { version: { data, revision: isBehind ? [[open.revision[0][0], 0]] : revision }, isWhole };
}

/**
 * @typedef {object} Conversion
 * @property {string} name of the entry that takes it in
 * @property {Version} [version] none for a text that cannot be read, which is only renamed
 * @property {string[]} replaces the names of the entries that may go once it is saved
 */

/** @type {(entries: Record<string, string>, id: string) => Conversion[]} */
function convertGame(entries, id) {
  const parts = Object.keys(PARTS).filter((part) => `${part}.${id}` in entries);
  const old = Object.fromEntries(
    parts.map((part) => [part, oldPart(part, entries[`${part}.${id}`])]),
  );
  const others = parts.filter((part) => part !== 'game');
  /** @type {Conversion[]} */
  const conversions = others
    .filter((part) => !old[part])
    .map((part) => ({ name: `game.${[id, part].join('_')}`, replaces: [`${part}.${id}`] }));
  const replaces = others.filter((part) => old[part]).map((part) => `${part}.${id}`);
  if (replaces.length === 0 && !old.game?.options.paced) return conversions;
  const { data, revision } = firstVersion(recordOf(old));
  if (old.game) revision.push(...firstVersion(old.game).revision);
  const { at, after } = old.analysis?.begun ?? {};
  if (old.analysis) revision.push(markOf('at', at), markOf('after', after));
  // An entry that cannot be read keeps its place.
  const isTaken = readEntry(entries[`game.${id}`], isGameRecord).fault;
  const name = `game.${id}${isTaken ? '_read' : ''}`;
  return [...conversions, { name, version: { data, revision }, replaces }];
}

/** @type {(text?: string) => Conversion[]} */
function convertPuzzles(text) {
  const old = oldData(text, (data) => isPuzzles(data) && Array.isArray(data.tried));
  if (!old) return [];
  const { tried, ...puzzles } = old;
  const failed = Object.fromEntries(tried.map((/** @type {string} */ fen) => [fen, 'tried']));
  const { data, revision } = firstVersion({ ...puzzles, results: { ...failed, ...old.results } });
  const version = { data, revision: [...revision, ...firstVersion(old).revision] };
  return [{ name: 'puzzles', version, replaces: [] }];
}

/** The same entries give the same versions on every device. @type {(entries: Record<string, string>) => Conversion[]} texts by name */
export function convertEntries(entries) {
  const ids = Object.keys(entries).flatMap(
    (name) => /^(?:game|analysis|friend)\.(.+)/.exec(name)?.[1] ?? [],
  );
  return [
    ...[...new Set(ids)].flatMap((id) => convertGame(entries, id)),
    ...convertPuzzles(entries.puzzles),
  ];
}

/** A player's entries in a backup of version 1 or 2, as today's would have them. @type {(entries: Record<string, string>) => Record<string, string>} */
export function convertBackedUp(entries) {
  const converted = { ...entries };
  for (const { name, version, replaces } of convertEntries(entries)) {
    converted[name] = version ? writeEntry(version) : entries[replaces[0]];
    for (const old of replaces) delete converted[old];
  }
  return converted;
}
