// The page gets the puzzles packed: half the download of their PDN, and nothing to read at start.
/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Packed } from '../../web/app/screens/puzzles/packing.js' */
import { readFile } from 'node:fs/promises';
import { load } from '../../wasm/damier.js';
import { Ply } from '../../wasm/ply.js';
import { packBoard, packLine } from '../../web/model/packing.js';

/** Throws if the file has a problem. @type {(damier: Damier, pdn: string) => Packed} */
export function packPuzzles(damier, pdn) {
  /** @type {Packed} */
  const packed = { labels: [], boards: [], lines: [] };
  for (const { fen, moves, tags, problems } of damier.readPdn(pdn)) {
    if (problems.length > 0) throw new Error(`${fen}: ${problems[0].message}`);
    packed.labels.push(`${tags.Grade}${tags.Themes}`);
    packed.boards.push(packBoard(fen));
    packed.lines.push(packLine(Ply.first(damier.call, fen), moves));
  }
  return packed;
}

/** @param {string} path */
async function compile(path) {
  const packed = packPuzzles(await load(), await readFile(path, 'utf8'));
  return { contents: JSON.stringify(packed), loader: /** @type {const} */ ('json') };
}

/** @type {ReturnType<typeof compile> | undefined} */
let compiled;

/** @type {import('esbuild').Plugin} */
export const puzzles = {
  name: 'puzzles',
  setup(build) {
    build.onLoad({ filter: /puzzles\.pdn$/ }, ({ path }) => (compiled ??= compile(path)));
  },
};
