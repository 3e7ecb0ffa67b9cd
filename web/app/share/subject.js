/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Side } from '../../../wasm/types.js' */
/** @import { Mode } from './snippet.js' */
import { unwrap } from '../../../wasm/error.js';
import { placeOf, toGame } from '../../game/record-edit.js';
import { describeTags } from '../../game/record-notes.js';
import { lineFrom, turnAt } from '../../game/record.js';
import { openRecord } from '../analysis/session.js';
import { settings } from '../settings/settings.js';
import { gameLink, positionLink } from './link.js';
import { snippet } from './snippet.js';

/** @typedef {import('../analysis/session.js').Opening & { damier: Damier, side?: Side }} Sharing */
/** @typedef {Awaited<ReturnType<typeof subjectOf>>} Subject */

const LONGEST_NAME = 60;

/** A name that any file system takes. @param {Record<string, string>} tags */
function fileNameOf(tags) {
  const words = describeTags(tags).players.match(/[\p{L}\p{N}]+/gu) ?? ['damier'];
  return [...words.join('-')].slice(0, LONGEST_NAME).join('');
}

/** A game and a place in it, in each of the forms that it can be shared in. @param {Sharing} sharing */
export async function subjectOf({ damier, side = 'white', ...opening }) {
  const record = openRecord(damier, opening);
  const { current, root, tags } = record;
  const { fen } = current;
  const { text: pdn, problems } = unwrap(damier.call({ op: 'pdn.write', games: [toGame(record)] }));
  const page = new URL(location.href.replace(/[?#].*/s, ''));
  const isGame = root.children.length > 0;
  const sequel = lineFrom(current).slice(1);
  const solution = sequel.every(({ move }) => move)
    ? sequel.map(({ move }) => move?.text).join(' ')
    : '';
  const playable = !unwrap(damier.call({ op: 'state', fen })).outcome;

  /** @type {(mode: Mode, content: { fen?: string, text?: string }, orientation?: Side) => string} */
  const html = (mode, content, orientation = side) =>
    snippet({ page, mode, orientation, numbers: settings().numbers, ...content });
  return {
    page,
    fen,
    side,
    pdn,
    isGame,
    lastMove: current.move,
    title: describeTags(tags).players,
    fileName: fileNameOf(tags),
    altered: problems.length > 0,
    links: {
      game: page + (await gameLink(pdn, placeOf(current), side)),
      position: page + positionLink(fen, side),
    },
    /** @type {Partial<Record<Mode, string>>} */
    snippets: {
      diagram: html('diagram', { fen }),
      ...(isGame && { replay: html('replay', { text: pdn }) }),
      ...(solution && { puzzle: html('puzzle', { fen, text: solution }, turnAt(current)) }),
      ...(playable && { play: html('play', { fen }, turnAt(current)) }),
    },
  };
}
