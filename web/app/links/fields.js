// The codes of games far away are one number, whose digits of mixed radix are their fields.
import { DIGITS, spell } from '../data/ids.js';

/** @typedef {[value: number, radix: number]} Field */

/** Its length, then its UTF-8. @type {(text: string, most: number) => Field[]} */
export function textFields(text, most) {
  const bytes = [...new TextEncoder().encode(text)];
  return [[bytes.length, most + 1], ...bytes.map((byte) => /** @type {Field} */ ([byte, 256]))];
}

/** The first field is the lowest. @param {Field[]} fields */
export const packFields = (fields) =>
  spell(fields.reduceRight((sum, [value, radix]) => sum * BigInt(radix) + BigInt(value), 0n));

export class FieldReader {
  #number;

  /** @param {string} digits */
  constructor(digits) {
    this.#number = [...digits].reduceRight(
      (sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)),
      0n,
    );
  }

  get hasMore() {
    return this.#number > 0n;
  }

  /** @param {number} radix */
  take(radix) {
    const value = Number(this.#number % BigInt(radix));
    this.#number /= BigInt(radix);
    return value;
  }

  /** @param {number} most bytes */
  takeText(most) {
    const length = this.take(most + 1);
    return new TextDecoder().decode(Uint8Array.from({ length }, () => this.take(256)));
  }
}
