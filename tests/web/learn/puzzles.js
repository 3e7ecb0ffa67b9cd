// The collections, straight from their files. collection.test.js checks that the page gets the same.
import { readdirSync, readFileSync } from 'node:fs';
import { load } from '../../../wasm/damier.js';
import { readInParts } from '../../../wasm/pdn.js';
import { GRADES } from '../../../web/app/screens/puzzles/collection.js';

const FOLDER = new URL('../../../web/app/screens/puzzles/', import.meta.url);

export const damier = await load();
export const FURTHER = readdirSync(new URL('variants', FOLDER)).map((file) => file.slice(0, -4));

export const pdnOf = (variant) =>
  readFileSync(
    new URL(variant === 'international' ? 'puzzles.pdn' : `variants/${variant}.pdn`, FOLDER),
    'utf8',
  );

export function gradesOf(variant) {
  const games = [...readInParts(damier.call, pdnOf(variant), {})].flatMap((part) => part.games);
  return GRADES.map((grade) =>
    games
      .filter(({ tags }) => Number(tags.Grade) === grade)
      .map(({ fen, moves, tags }, index) => ({
        variant,
        fen,
        side: fen.startsWith('W') ? 'white' : 'black',
        themes: tags.Themes ? tags.Themes.split(' ') : [],
        grade,
        number: index + 1,
        line: moves.map(({ text }) => text),
      })),
  );
}

export const grades = gradesOf('international');
