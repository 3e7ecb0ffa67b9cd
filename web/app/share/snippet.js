/** @import { Side } from '../../../wasm/types.js' */

/** @typedef {'diagram' | 'replay' | 'puzzle' | 'play'} Mode */

const SCRIPT = 'damier-embed.js';

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @type {(text: string, unsafe: RegExp) => string} */
const escaped = (text, unsafe) => text.replace(unsafe, (character) => ENTITIES[character]);

/** Whether other people can reach the page at this address. @param {URL} page */
export const isPublic = ({ protocol, hostname }) =>
  /^https?:$/.test(protocol) && !/^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/**
 * The HTML that puts a board on a website.
 * @param {object} board
 * @param {URL} board.page where this page is; the script is taken from beside it if it is public
 * @param {Mode} board.mode
 * @param {Side} board.orientation
 * @param {boolean} [board.numbers]
 * @param {string} [board.fen]
 * @param {string} [board.text] the game, or the puzzle's solution
 */
export function snippet({ page, mode, orientation, numbers, fen, text = '' }) {
  /** @param {Record<string, string | false | undefined>} values */
  const attributes = (values) =>
    Object.entries(values)
      .map(([name, value]) => (value ? ` ${name}="${escaped(value, /[&<>"]/g)}"` : ''))
      .join('');
  const script = attributes({ src: isPublic(page) ? new URL(SCRIPT, page).href : SCRIPT });
  const board = attributes({
    mode: mode !== 'diagram' && mode,
    fen,
    side: mode === 'play' && orientation,
    orientation: orientation === 'black' && orientation,
  });
  // At a blank line, a CMS or Markdown would start a paragraph and cut the tag in two.
  const content = escaped(text.trim(), /[&<>]/g)
    .replace('"]\n\n', '"]\n')
    .replace(/\n(?=[^\S\n]*\n)/g, '&#10;');
  const body = content.includes('\n') ? `\n${content}\n` : content;
  // The tag is split so that this very code can stand inside the one-file application's script.
  return `<script${script}></${'script'}>\n<damier-board${board}${numbers ? ' numbers' : ''}>${body}</damier-board>`;
}
