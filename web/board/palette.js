/** @typedef {typeof LIGHT} Palette */

/** Both men keep 3:1 against the dark square, and its white number 4.5:1. */
export const LIGHT = {
  light: '#eedcbc',
  dark: '#966b4a',
  frame: '#4f3524',
  white: '#faf4e6',
  black: '#26211e',
  whiteRim: '#4a3626',
  blackRim: '#d9c8ab',
  crown: '#f2b93b',
  number: '#ffffff',
  last: '#c9a545',
  selected: '#7fae6b',
  due: '#ffd84d',
  casing: '#fffaf0',
  hint: '#17668f',
  good: '#26753a',
  bad: '#bf2f24',
  other: '#7a3fa8',
};

/** @type {Partial<Palette> & { light: string }} */
export const DARK = { light: '#c4ad88', dark: '#8f6a4c', frame: '#38281d' };

/** @type {Palette} */
export const PRINT = {
  light: '#ffffff',
  dark: '#c4c4c4',
  frame: '#000000',
  white: '#ffffff',
  black: '#1a1a1a',
  whiteRim: '#000000',
  blackRim: '#ffffff',
  crown: '#ffffff',
  number: '#000000',
  last: '#999999',
  selected: '#999999',
  due: '#000000',
  casing: '#ffffff',
  hint: '#222222',
  good: '#222222',
  bad: '#222222',
  other: '#555555',
};

/** The palette of the live board: whatever its style sheet makes of each colour. */
export const LIVE = /** @type {Palette} */ (
  Object.fromEntries(Object.entries(LIGHT).map(([name, own]) => [name, `var(--_${name},${own})`]))
);
