/** @import { ErrorFields, Failure } from './types.js' */

/** An error of the JSON API, or a failure to load or run WebAssembly. `code` tells which. */
export class DamierError extends Error {
  /**
   * @param {ErrorFields} fields
   * @param {{ cause?: unknown }} [options]
   */
  constructor({ message, ...fields }, options) {
    super(message, options);
    this.name = 'DamierError';
    this.code = fields.code;
    if (fields.index !== undefined) this.index = fields.index;
    if (fields.reason) this.reason = fields.reason;
    if (fields.candidates) this.candidates = fields.candidates;
    Object.assign(this, fields);
  }
}

/**
 * The reply if it is a success; otherwise throws its error.
 * @template {{ ok: true }} Reply
 * @param {Reply | Failure} reply
 * @returns {Reply}
 */
export function unwrap(reply) {
  if (!reply.ok) throw new DamierError(reply.error);
  return reply;
}

/** @type {(code: string, message: string) => Failure} */
export const failure = (code, message) => ({ ok: false, error: { code, message } });

/** @type {(code: string, what: string, cause: unknown) => DamierError} */
export function causedBy(code, what, cause) {
  const detail = cause instanceof Error ? cause.message : String(cause);
  return new DamierError({ code, message: `${what}: ${detail}` }, { cause });
}
