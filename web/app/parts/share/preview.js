// The page's one use of the element: what a snippet shows is shown by the very same code.
import { create } from '../../../board/markup.js';
import { elementWith } from '../../../embed/element.js';
import * as play from '../../../embed/play.js';
import * as puzzle from '../../../embed/puzzle.js';
import * as replay from '../../../embed/replay.js';
import { importCatalogue } from '../../ui/catalogues.js';
import { attributesOf } from './snippet.js';

customElements.define(
  'damier-board',
  elementWith({
    importCatalogue,
    play: async () => play,
    puzzle: async () => puzzle,
    replay: async () => replay,
  }),
);

/** @type {WeakMap<object, HTMLElement>} so that a game on it outlasts a change of the other choices */
const boards = new WeakMap();

/** @param {import('./snippet.js').Exhibit} exhibit */
export function preview(exhibit) {
  const tag = /** @type {'div'} */ ('damier-board');
  const board = boards.get(exhibit) ?? create(tag, attributesOf(exhibit), exhibit.text ?? '');
  boards.set(exhibit, board);
  return board;
}
