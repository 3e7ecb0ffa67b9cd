// Learn is written for the international game. For another, each fact in which it departs from that
// game amends the positions (editions.json) and the words (the catalogue of the same name).
// No DOM here, so that tests and static pages can use it.
/** @import { Side, Variant } from '../../../board/geometry.js' */
/** @import { Words } from '../../../i18n/words.js' */
import { VARIANTS } from '../../../../wasm/variants.js';
import { firstSide, opposite, squareAt, USUAL, variantField } from '../../../board/geometry.js';
import { wordsOf } from '../../../board/words.js';

/** @typedef {Record<string, any>} Data */
/** @typedef {'lessons' | 'covers' | 'rules' | 'disputes'} Part */
/** @typedef {Record<string, Partial<Record<Part, Data>>>} Amendments by the facts that must all hold */

/** What is true of a variant. Where two facts word the same message, the later is said. @type {(variant: Variant) => string[]} */
function factsOf(variant) {
  const row = VARIANTS[variant];
  const { size, men, priorities, repetitions, counts } = row;
  const facts = {
    any: variant !== USUAL,
    small: size === 8,
    large: size === 10,
    oneRow: men === size / 2,
    blackFirst: firstSide(variant) === 'black',
    ranked: priorities.length > 1,
    ...Object.fromEntries(
      [...priorities, ...counts.map(([, kind]) => kind)].map((is) => [is, true]),
    ),
    fourfold: repetitions === 4,
    noRepetition: repetitions === 0,
    countOnly: row.shortKings || row.takesStraight,
    ...row,
  };
  return Object.entries(facts).flatMap(([name, holds]) => (holds === true ? [name] : []));
}

/** The numbers that the words give; 0 for a draw that the variant lacks. @param {Variant} variant */
function figuresOf(variant) {
  const { size, men, mirrored, repetitions, kingMoves, counts } = VARIANTS[variant];
  /** @param {number} kings against one */
  const movesFor = (kings) =>
    counts.find(([, kind, fewest]) => fewest === kings && kind !== 'kingOnDiagonal')?.[0] ?? 0;
  return {
    ...{ cells: size ** 2, dark: size ** 2 / 2, men, rows: (2 * men) / size },
    ...{ side: firstSide(variant), corner: mirrored ? 'right' : 'left', repetitions, kingMoves },
    ...{ oneKing: movesFor(1), twoKings: movesFor(2), threeKings: movesFor(3) },
  };
}

/** @type {(text: string) => number[]} */
const squares = (text) => text.split(' ').map(Number);

/** The fields that editions.json writes as one text. @type {Record<string, (text: string) => unknown>} */
const READERS = {
  ...{ path: squares, squares, stars: squares, square: Number, touched: Number, adjust: Number },
  moves: (text) => text.split(' '),
  lines: (text) => text.split(', ').map((line) => line.split(' ')),
};

/** A JSON merge patch: `null` removes, and what is new comes last. @type {(data: Data | undefined, patch: Data, read: (name: string, text: string) => unknown) => Data} */
function amended(data, patch, read) {
  const result = { ...data };
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else if (typeof value === 'object') result[name] = amended(result[name], value, read);
    else result[name] = typeof value === 'string' ? read(name, value) : value;
  }
  return result;
}

/** Where Black starts, the pupil has Black. @type {(data: Data) => Data} */
function withColoursSwapped({ fen, answer, ...rest }) {
  const entries = Object.entries(rest).map(([name, value]) => [
    name,
    value?.constructor === Object ? withColoursSwapped(value) : value,
  ]);
  return {
    ...Object.fromEntries(entries),
    ...(fen && {
      fen: fen.replace(/[WB]/g, (/** @type {string} */ is) => (is === 'W' ? 'B' : 'W')),
    }),
    ...(answer && { answer: ['white', 'black'].includes(answer) ? opposite(answer) : answer }),
  };
}

/** What Learn shows and says in one variant. */
export class Edition {
  #patches;

  /**
   * @param {Variant} variant
   * @param {Amendments} amendments which the international game does without
   */
  constructor(variant = USUAL, amendments = {}) {
    this.variant = variant;
    /** The pupil's. @type {Side} */
    this.side = firstSide(variant);
    this.facts = factsOf(variant);
    this.figures = figuresOf(variant);
    this.#patches = Object.entries(amendments)
      .filter(([when]) => when.split(' ').every((fact) => this.facts.includes(fact)))
      .map(([, patch]) => patch);
  }

  /** A lettered square is one as the pupil sees it, on a board whose dark corner is on the left. @type {(name: string, text: string) => unknown} */
  #read = (name, text) => {
    const { size, mirrored } = VARIANTS[this.variant];
    const numbered = text.replace(/([a-h])([1-8])/g, (_, file, rank) => {
      const column = 'abcdefgh'.indexOf(file);
      const cell = { row: size - rank, column: mirrored ? size - 1 - column : column };
      return `${squareAt(cell, this.side, this.variant)}`;
    });
    return READERS[name]?.(numbered) ?? numbered;
  };

  /** @type {<Kind extends Data>(part: Part, usual: Kind) => Kind} */
  adapt(part, usual) {
    /** @type {Data} */
    let data = usual;
    for (const patch of this.#patches) data = amended(data, patch[part] ?? {}, this.#read);
    return /** @type {any} */ (this.side === 'white' ? data : withColoursSwapped(data));
  }

  /** @type {(screen: string, params?: Record<string, string>) => string} */
  addressOf(screen, params) {
    const query = `${new URLSearchParams({ ...params, ...variantField(this.variant) })}`;
    return query ? `#${screen}?${query}` : `#${screen}`;
  }

  /** @type {(t: Words) => Words} */
  words(t) {
    const usual = wordsOf(t, this.variant);
    /** @type {(otherwise: Words['optional']) => Words['optional']} */
    const saying = (otherwise) => (key, given) => {
      const values = { ...this.figures, ...given };
      const own = this.facts.map((fact) => usual.optional(`editions.${fact}.${key}`, values));
      return own.filter(Boolean).pop() ?? otherwise(key, values);
    };
    return Object.assign(saying(usual), { language: t.language, optional: saying(usual.optional) });
  }
}
