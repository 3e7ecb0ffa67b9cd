// The words of one variant: its names for the squares, and its own sentences where the usual ones would be false.
/** @import { Words } from '../i18n/words.js' */
/** @import { Variant } from './geometry.js' */
import { VARIANTS } from '../../wasm/variants.js';
import { firstSide, squareAt, squareName, USUAL } from './geometry.js';

/** The arguments of messages that hold a square or a list of them. */
const SQUARES = /^(squares?|from|to|captures|targets|ends|menOn|kingsOn)$/;

/** A first move, to show how one is written. @param {Variant} variant */
function exampleIn(variant) {
  const { size, men, mirrored } = VARIANTS[variant];
  const row = size - (2 * men) / size;
  const column = 2 + ((row + (mirrored ? 0 : 1)) % 2);
  const cells = [
    { row, column },
    { row: row - 1, column: column + 1 },
  ];
  return cells.map((cell) => squareName(squareAt(cell, firstSide(variant), variant), variant));
}

/**
 * For a key, `differences.FACT.KEY` is said instead if the variant has that fact, and else
 * `differences.any.KEY`. Any message may use the variant's numbers, as `{men}`.
 * @type {(t: Words, variant: Variant) => Words}
 */
export function wordsOf(t, variant) {
  const [origin, goal] = exampleIn(variant);
  const facts = { ...VARIANTS[variant], origin, goal, lastSquare: VARIANTS[variant].size ** 2 / 2 };
  const flags =
    variant === USUAL
      ? []
      : [variant, ...Object.keys(facts).filter((name) => Object(facts)[name] === true), 'any'];
  /** @type {(value: unknown) => unknown} */
  const named = (value) =>
    Array.isArray(value)
      ? value.map(named)
      : typeof value === 'number'
        ? squareName(value, variant)
        : value;
  /** @type {(usual: Words['optional']) => Words['optional']} */
  const saying =
    (usual) =>
    (key, given = {}) => {
      /** @type {Record<string, unknown>} */
      const values = { ...facts };
      for (const [name, value] of Object.entries(given))
        values[name] = SQUARES.test(name) ? named(value) : value;
      const own = flags.map((flag) => t.optional(`differences.${flag}.${key}`, values));
      return own.find(Boolean) ?? usual(key, values);
    };
  return Object.assign(saying(t), { language: t.language, optional: saying(t.optional) });
}

/** A result, which is kept as in `2-0` with White's score first, as the variant writes it. @type {(result: string, variant: Variant) => string} */
export function resultText(result, variant) {
  const { size, namesBlackFirst } = VARIANTS[variant];
  if (size === VARIANTS[USUAL].size) return result;
  const scores = result.replaceAll('1', '½').replace('2', '1').split('-');
  return (namesBlackFirst ? scores.reverse() : scores).join('-');
}
