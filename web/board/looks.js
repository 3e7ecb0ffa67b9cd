// The boards and the sets of pieces that a player may choose. Any set goes on any board with the
// contrast of palette.js. The first of each is the usual one.
/** @import { Carving } from './art.js' */
import { GROOVED } from './art.js';
import { DARK, LIGHT } from './palette.js';

/** `dim` is the light square of the dark theme. @type {Record<string, { light: string, dim: string, dark: string, frame: string }>} */
export const BOARDS = {
  wood: { light: LIGHT.light, dim: DARK.light, dark: LIGHT.dark, frame: LIGHT.frame },
  meadow: { light: '#e9eccd', dim: '#b4bb93', dark: '#567d4c', frame: '#2c4127' },
  sea: { light: '#dde8ec', dim: '#a3b8c2', dark: '#517895', frame: '#263c4d' },
  heather: { light: '#f1dfe6', dim: '#c3a9b6', dark: '#96668c', frame: '#482c44' },
};

/** @type {Record<string, { white: string, black: string, carving: Carving }>} */
export const PIECES = {
  classic: { white: LIGHT.white, black: LIGHT.black, carving: GROOVED },
  boxwood: {
    white: '#f6dfa6',
    black: '#43150e',
    carving: {
      pattern: (y) => `M24 ${y}a26 11.5 0 1 0 52 0 26 11.5 0 1 0-52 0`,
      width: 4,
      opacity: 0.4,
    },
  },
  plain: { white: '#ffffff', black: '#0d0d0d', carving: { ...GROOVED, opacity: 0 } },
  smiling: {
    white: '#fff3cf',
    black: '#1f2340',
    carving: {
      pattern: (y) => `M37 ${y - 10}v4m26-4v4M33 ${y + 4}q17 15 34 0`,
      width: 5,
      opacity: 0.9,
    },
  },
};

/** An unknown name, as a later version may have stored, gives the usual one. @type {<Look>(looks: Record<string, Look>, name?: string) => string} */
export const knownIn = (looks, name = '') =>
  Object.hasOwn(looks, name) ? name : Object.keys(looks)[0];
