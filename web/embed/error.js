/** @import { Phrase, Words } from '../i18n/words.js' */
import { describeBadFen } from '../board/describe.js';

/** A mistake or a failure that the element shows in place, and fires as `error`. */
export class ElementError extends Error {
  /**
   * @param {string} code
   * @param {Phrase} tell
   * @param {{ line: number | null, column: number | null }} [place] in the element's text or file
   */
  constructor(code, tell, place = { line: null, column: null }) {
    super(code);
    this.code = code;
    this.tell = tell;
    this.place = place;
  }

  /** @param {Words} t */
  detail(t) {
    const where = this.place.line && this.place.column ? `${t('element.place', this.place)} ` : '';
    return { code: this.code, message: where + this.tell(t), ...this.place };
  }
}

/** Browsers name Trusted Types in their refusal. @type {(error: any) => boolean} */
const isUntrusted = (error) =>
  Boolean(error) && (/Trusted[ A-Z]/.test(String(error)) || isUntrusted(error.cause));

/** A script that the policy has stopped half way fails the next board in some other way. */
let scriptsRefused = false;

/** @type {(error: any, variant?: import('../board/geometry.js').Variant) => ElementError} */
export function asElementError(error, variant) {
  if (error instanceof ElementError) return error;
  if (error?.code === 'bad-fen') {
    return new ElementError(error.code, (t) => {
      const why = describeBadFen(error, t, variant).replace(/^./, (first) => first.toLowerCase());
      return t('element.badFen', { why });
    });
  }
  // Only a script that did not arrive throws without a code.
  const code = typeof error?.code === 'string' ? error.code : 'load-failed';
  const refused = isUntrusted(error);
  if (code === 'load-failed') scriptsRefused ||= refused;
  if (refused || (code === 'load-failed' && scriptsRefused))
    return new ElementError(code, (t) => t('element.untrusted'));
  if (code === 'load-failed' && !('hasOwn' in Object && 'DecompressionStream' in window))
    return new ElementError(code, (t) => t('element.tooOld'));
  const message = String(error?.message);
  return new ElementError(code, (t) => t.optional(`element.failures.${code}`) || message);
}
