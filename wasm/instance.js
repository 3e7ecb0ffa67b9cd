import { failure } from './error.js';

/**
 * @typedef {object} Exports what exports.c gives
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} damier_alloc
 * @property {(request: number) => number} damier_request
 * @property {(pointer: number) => void} damier_free
 */

/**
 * Starts a compiled module, and gives the function that sends it a request.
 * @param {WebAssembly.Module} module
 * @param {(info: any) => void} [onProgress]
 * @returns {Promise<(request: unknown) => any>}
 */
export async function instantiate(module, onProgress) {
  const instance = await WebAssembly.instantiate(module, {
    damier: {
      now: () => performance.now(),
      progress: (/** @type {number} */ pointer) => onProgress?.(read(pointer)),
    },
    env: { emscripten_notify_memory_growth() {} },
  });
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  wasm._initialize();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  // Views are made on use, since growing the memory detaches the old ones.
  const bytesAt = (/** @type {number} */ pointer) =>
    new Uint8Array(wasm.memory.buffer, pointer >>> 0);

  /** @param {number} pointer to JSON that ends with a NUL */
  function read(pointer) {
    const bytes = bytesAt(pointer);
    return JSON.parse(decoder.decode(bytes.subarray(0, bytes.indexOf(0))));
  }

  /** @param {Uint8Array} request */
  function exchange(request) {
    const input = wasm.damier_alloc(request.length + 1);
    if (!input) return undefined;
    const bytes = bytesAt(input);
    bytes.set(request);
    bytes[request.length] = 0;
    const output = wasm.damier_request(input);
    wasm.damier_free(input);
    try {
      return output ? read(output) : undefined;
    } finally {
      wasm.damier_free(output);
    }
  }

  return (request) => {
    let json;
    try {
      json = JSON.stringify(request) ?? 'null';
    } catch (error) {
      return failure('bad-request', `the request cannot be written as JSON: ${error}`);
    }
    return exchange(encoder.encode(json)) ?? failure('out-of-memory', 'out of memory');
  };
}
