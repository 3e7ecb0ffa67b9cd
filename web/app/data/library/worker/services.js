// All that the page may ask of the library. Each takes the `Library` first.
/** @import { Library } from './library.js' */
import { add } from './add.js';
import * as arrange from './arrange.js';
import { backUp } from './backup.js';
import { exportGames } from './export.js';
import * as ownGames from './own-games.js';
import { restore } from './restore.js';
import { around, extent, list, openings, places } from './search.js';

/** Reads every index ahead of the first search, which need not wait for it. @param {Library} library */
const warmUp = async (library) => void library.indexes(library.rows).catch(() => {});

const searches = { around, extent, list, openings, places, warmUp };

export const QUESTIONS = { ...arrange, ...ownGames, ...searches };

/** These go a step at a time, so that questions get in between and a stop is prompt. */
export const JOBS = { add, backUp, exportGames, restore };
