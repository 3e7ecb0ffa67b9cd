/** @import { Language } from '../i18n/language.js' */
import { FenError } from '../board/fen.js';
import en from '../i18n/en/embed.js';
import fr from '../i18n/fr/embed.js';
import nl from '../i18n/nl/embed.js';

export const EMBED_WORDS = { fr, en, nl };

/** A mistake or a failure that the element shows in place, and fires as `error`. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {(words: typeof fr, language: Language) => string} wording
   * @param {{ line?: number, column?: number }} [place] in the element's text or file
   */
  constructor(code, wording, { line, column } = {}) {
    super(code);
    this.code = code;
    this.wording = wording;
    this.line = line ?? null;
    this.column = column ?? null;
  }

  /** @param {Language} language */
  detail(language) {
    const { code, line, column } = this;
    const words = EMBED_WORDS[language];
    const place = line && column ? `${words.place(line, column)} ` : '';
    return { code, message: place + this.wording(words, language), line, column };
  }
}

/** @type {(error: any) => Problem} */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  if (error instanceof FenError) {
    return new Problem(error.code, (words) => words.badFen(words.fen[error.reason](error.culprit)));
  }
  // Only a script that did not arrive throws without a code.
  const code = typeof error?.code === 'string' ? error.code : 'load-failed';
  return new Problem(code, (words) => {
    const known = /** @type {Record<string, string>} */ (words.failures);
    return known[code] ?? String(error.message);
  });
}
