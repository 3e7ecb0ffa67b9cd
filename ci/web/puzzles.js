// The page gets the puzzles packed: half the download of their PDN, and nothing to read at start.
/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Variant } from '../../wasm/types.js' */
/** @import { Packed } from '../../web/app/screens/puzzles/packing.js' */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { load } from '../../wasm/damier.js';
import { readInParts } from '../../wasm/pdn.js';
import { Ply } from '../../wasm/ply.js';
import { packBoard, packLine } from '../../web/model/packing.js';
import { source } from './bundle.js';

/** Throws if the file has a problem. @type {(damier: Damier, pdn: string, variant?: Variant) => Packed} */
export function packPuzzles(damier, pdn, variant) {
  /** @type {Packed} */
  const packed = { labels: [], boards: [], lines: [] };
  const parts = [...readInParts(damier.call, pdn, { variant, only: true })];
  for (const { fen, moves, tags, problems } of parts.flatMap(({ games }) => games)) {
    if (problems.length > 0) throw new Error(`${fen}: ${problems[0].message}`);
    packed.labels.push(`${tags.Grade}${tags.Themes}`);
    packed.boards.push(packBoard(fen, variant));
    packed.lines.push(packLine(Ply.first(damier.call, fen, 1, variant), moves));
  }
  return packed;
}

/** The file that the page fetches with a further variant, which may have no puzzles. @param {Variant} variant */
export async function puzzleFileOf(variant) {
  const path = source(`web/app/screens/puzzles/variants/${variant}.pdn`);
  const pdn = existsSync(path) ? await readFile(path, 'utf8') : '';
  return JSON.stringify(packPuzzles(await load(), pdn, variant));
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
