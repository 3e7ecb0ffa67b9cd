// The collection, straight from its file. collection.test.js checks that the page gets the same.
import { readFileSync } from 'node:fs';
import { load } from '../../../wasm/damier.js';
import { GRADES } from '../../../web/app/screens/puzzles/collection.js';

export const damier = await load();
export const PDN = readFileSync(
  new URL('../../../web/app/screens/puzzles/puzzles.pdn', import.meta.url),
  'utf8',
);

const games = damier.readPdn(PDN);
export const grades = GRADES.map((grade) =>
  games
    .filter(({ tags }) => Number(tags.Grade) === grade)
    .map(({ fen, moves, tags }, index) => ({
      fen,
      side: fen.startsWith('W') ? 'white' : 'black',
      themes: tags.Themes ? tags.Themes.split(' ') : [],
      grade,
      number: index + 1,
      line: moves.map(({ text }) => text),
    })),
);
