import { readBinary } from './assets/index.js';
import { causedBy, DamierError } from './error.js';

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/**
 * Remembers what `start` gives, but not a failure, so that it can be tried again.
 * @template T
 * @param {() => Promise<T>} start
 * @returns {() => Promise<T>}
 */
export function untilItWorks(start) {
  /** @type {Promise<T> | undefined} */
  let attempt;
  return () =>
    (attempt ??= start().catch((error) => {
      attempt = undefined;
      throw error;
    }));
}

/** Tells a ban on WebAssembly from a bad download, and saves the download where there is one. */
function requireWebAssembly() {
  if (typeof WebAssembly === 'undefined') {
    throw new DamierError({ code: 'wasm-unsupported', message: 'WebAssembly is not available' });
  }
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch (cause) {
    const message = "the content policy forbids WebAssembly: add 'wasm-unsafe-eval' to script-src";
    throw new DamierError({ code: 'wasm-forbidden', message }, { cause });
  }
}

/**
 * @param {keyof typeof readBinary} name
 * @param {() => Promise<BufferSource>} [read] another build of that module
 */
export async function compile(name, read = readBinary[name]) {
  requireWebAssembly();
  try {
    return await WebAssembly.compile(await read());
  } catch (cause) {
    throw causedBy('load-failed', `the ${name} module could not be loaded`, cause);
  }
}
