/** @import { Side, Variant } from '../../../../wasm/types.js' */

/** @typedef {'diagram' | 'replay' | 'puzzle' | 'play'} Mode */
/** @typedef {'here' | 'own' | 'iframe'} Hosting the script of this site, a copy of it, or no script */
/**
 * What an element shows.
 * @typedef {object} Exhibit
 * @property {Mode} mode
 * @property {Variant} [variant]
 * @property {Side} orientation
 * @property {boolean} [numbers]
 * @property {string} [fen]
 * @property {string} [marks]
 * @property {number} [game]
 * @property {string} [at]
 * @property {string} [text] the games, or the puzzle's solution
 */

const SCRIPT = 'damier-embed.js';
const FRAME = 'embed/frame.html';

/** At this width every panel is under its board, so a narrower column still shows it all. */
const FRAME_WIDTH = 400;
const FRAME_HEIGHTS = { diagram: 400, puzzle: 584, replay: 656, play: 656 };

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @type {(text: string, unsafe: RegExp) => string} */
const escaped = (text, unsafe) => text.replace(unsafe, (character) => ENTITIES[character]);

/** @param {Record<string, string>} values */
const written = (values) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escaped(value, /[&<>"]/g)}"` : ` ${name}`))
    .join('');

/** This page, without the place in it. */
export const pageAddress = () => new URL(location.href.replace(/[?#].*/s, ''));

/** Whether other people can reach the page at this address. @param {URL} page */
export const isPublic = ({ protocol, hostname }) =>
  /^https?:$/.test(protocol) && !/^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Those that differ from the element's defaults. @type {(exhibit: Exhibit) => Record<string, string>} */
export function attributesOf({
  mode,
  variant,
  orientation,
  numbers,
  fen,
  marks,
  game = 1,
  at = '0',
}) {
  return {
    ...(mode !== 'diagram' && { mode }),
    ...(variant && { variant }),
    ...(fen && { fen }),
    ...(marks && { marks }),
    ...(game !== 1 && { game: String(game) }),
    ...(at !== '0' && { at }),
    ...(mode === 'play' && { side: orientation }),
    ...(orientation === 'black' && { orientation }),
    ...(numbers && { numbers: '' }),
  };
}

/**
 * The HTML that puts a board on a website.
 * @type {(exhibit: Exhibit, site?: URL) => string} `site`: where Damier is, if not beside that website's page
 */
export function snippet(exhibit, site) {
  const script = written({ src: site ? new URL(SCRIPT, site).href : SCRIPT });
  // At a blank line, a CMS or Markdown would start a paragraph and cut the tag in two.
  const content = escaped((exhibit.text ?? '').trim(), /[&<>]/g)
    .replaceAll('"]\n\n', '"]\n')
    .replace(/\n(?=[^\S\n]*\n)/g, '&#10;');
  const body = content.includes('\n') ? `\n${content}\n` : content;
  // The tag is split so that this very code can stand inside the one-file application's script.
  return `<script${script}></${'script'}>\n<damier-board${written(attributesOf(exhibit))}>${body}</damier-board>`;
}

/** The same for a host that forbids scripts. @type {(exhibit: Exhibit, site: URL | undefined, words: { lang: string, title: string }) => string} */
export function iframeSnippet(exhibit, site, { lang, title }) {
  const text = exhibit.text?.trim();
  const query = new URLSearchParams({ ...attributesOf(exhibit), lang, ...(text && { text }) });
  const attributes = {
    src: `${site ? new URL(FRAME, site) : FRAME}#${query}`,
    title,
    width: String(FRAME_WIDTH),
    height: String(FRAME_HEIGHTS[exhibit.mode]),
    loading: 'lazy',
    style: 'border: 0; max-width: 100%',
  };
  return `<iframe${written(attributes)}></iframe>`;
}
