// WebAssembly as JavaScript text passes through any bundler, and loads where fetch does not: from
// file://, or from another origin without CORS. Gzipped first, it is hardly larger on the wire.
import workerSource from 'text:worker.js';
import readEngine from 'variant-file:engine';
import { unpack } from './inflate.js';

export { default as readWeights } from 'variant-file:weights';

export const readBinary = {
  rules: () => import('packed:damier-rules.wasm').then(unpack),
  engine: () => import('packed:damier-engine.wasm').then(unpack),
  variantEngine: () => readEngine('variants'),
  solver: () => import('packed:damier-solver.wasm').then(unpack),
};

/** @type {string | undefined} */
let blobUrl;

export function startBlobWorker() {
  blobUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  return new Worker(blobUrl);
}

export { workerSource };
