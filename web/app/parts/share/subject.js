/** @import { PdnInput, Side } from '../../../../wasm/types.js' */
/** @import { Exhibit, Mode } from './snippet.js' */
import { unwrap } from '../../../../wasm/error.js';
import { variantField } from '../../../board/geometry.js';
import { placeOf } from '../../../model/lines.js';
import { marksOf } from '../../../model/marks.js';
import { writePlace } from '../../../model/place.js';
import { describeTags } from '../../../model/tags.js';
import { GameTree } from '../../../model/tree.js';
import { fileNameOf } from '../../data/library/types.js';
import { settings } from '../../data/settings.js';
import { gameLink, positionLink } from '../../links/game.js';
import { pageAddress } from './snippet.js';
import { composedSolution } from './solution.js';

/** @typedef {Awaited<ReturnType<typeof subjectOf>>} Subject */

/** @typedef {Mode | 'series'} Offer what a website may show */
/** @typedef {{ count: number, read: () => Promise<{ games: PdnInput[], index: number }> }} Series the games that one is among */

/** More games than this belong in a file, not in a snippet. */
const LONGEST_SERIES = 200;

/**
 * A game and a place in it, in each of the forms that it can be shared in.
 * @param {GameTree} tree
 * @param {Side} side
 * @param {Series} [series]
 */
export async function subjectOf(tree, side, series) {
  const { current, root, tags, damier } = tree;
  const { variant, fen } = current;
  const { text: pdn, problems } = unwrap(damier.call({ op: 'pdn.write', games: [tree.toJSON()] }));
  const page = pageAddress();
  const isGame = root.children.length > 0;
  const position = new GameTree(damier, { variant, fen }).root;
  const playable = !position.state.outcome;
  const solution = composedSolution(tree);

  const marks = marksOf(current);
  const place = placeOf(current);
  const title = describeTags(tags, undefined, variant).players;
  const seriesLength = series?.count ?? 0;

  /** @type {(mode: Mode, content: Partial<Exhibit>, orientation?: Side) => Exhibit} */
  const exhibit = (mode, content, orientation = side) => ({
    mode,
    ...variantField(variant),
    orientation,
    numbers: settings().numbers,
    ...content,
  });
  /** @param {string} text */
  const puzzle = (text) => exhibit('puzzle', { fen, text }, current.turn);
  const at = writePlace(place);
  async function readSeries() {
    const { games = [], index = -1 } = (await series?.read()) ?? {};
    const game = Math.max(index, 0);
    games.splice(game, Number(index >= 0), tree.toJSON());
    const { text } = unwrap(damier.call({ op: 'pdn.write', games }));
    return exhibit('replay', { text, game: game + 1, at });
  }
  return {
    damier,
    readSeries,
    seriesLength,
    marks,
    page,
    position,
    puzzle,
    variant,
    fen,
    side,
    pdn,
    isGame,
    lastMove: current.move,
    title,
    fileName: fileNameOf(title),
    // As a tag, the mark follows the game through the store, a link or a file.
    cut: 'Incomplete' in tags,
    altered: problems.length > 0,
    links: {
      game: page + (await gameLink(pdn, place, side, variant)),
      position: page + positionLink(fen, side, marks, variant),
    },
    /** A puzzle's and a series' are missing until they have been worked out. @type {Partial<Record<Offer, Exhibit>>} */
    exhibits: {
      diagram: exhibit('diagram', { fen, marks: marks.join() }),
      ...(isGame && { replay: exhibit('replay', { text: pdn, at }) }),
      ...(seriesLength > 1 && seriesLength <= LONGEST_SERIES && { series: undefined }),
      ...((solution || playable) && { puzzle: solution ? puzzle(solution) : undefined }),
      ...(playable && { play: exhibit('play', { fen }, current.turn) }),
    },
  };
}
