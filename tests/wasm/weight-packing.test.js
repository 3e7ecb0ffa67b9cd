import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { VARIANTS } from '../../wasm/variants.js';
import { packWeights, unpackWeights } from '../../wasm/weight-packing.js';

const FOLDER = 'core/ai/weights';
const engine = gzipSync(readFileSync('build/wasm/damier-variant-engine.wasm')).length;

async function packAndCompare(weights) {
  const packed = packWeights(weights);
  assert.ok(Buffer.from(await unpackWeights(packed.buffer)).equals(weights));
  return packed.length;
}

test('every file of weights comes back whole, and leaves room in its budget', async () => {
  for (const file of readdirSync(FOLDER)) {
    const bytes = engine + (await packAndCompare(readFileSync(`${FOLDER}/${file}`)));
    const { size } = VARIANTS[file.replace('.bin', '')];
    // The page fetches puzzles beside them.
    assert.ok(bytes <= (size === 8 ? 110_000 : 240_000), `${file} and the engine take ${bytes}`);
  }
});

test('so do numbers that no training gives', async () => {
  const { length } = readFileSync(`${FOLDER}/english.bin`);
  await packAndCompare(Buffer.alloc(length, Buffer.from([0, 128, 255, 127, 3, 129, 255])));
});
