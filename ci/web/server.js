// The package's command, with its server and its broker inside, so that the package needs nothing at run time.
import { bundle } from './bundle.js';

/** The broker's packages are CommonJS, and ask for Node's modules by `require`. */
const REQUIRE = `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`;

export const bundleServer = () =>
  bundle({
    entryPoints: ['web/server/cli.js'],
    platform: 'node',
    minify: false,
    banner: { js: REQUIRE },
    // Native helpers that ws tries for, and does without.
    external: ['bufferutil', 'utf-8-validate'],
  });

export async function buildServer() {
  const [script] = (await bundleServer()).files.values();
  return new Map([['serve.js', script]]);
}
