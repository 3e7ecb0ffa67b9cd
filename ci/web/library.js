// The npm package's modules. The library and the element share their chunks, and so one worker.
import { bundle, inFolder } from './bundle.js';
import { plugins, workerScript } from './plugins.js';

export async function buildLibrary() {
  const { files } = await bundle({
    entryPoints: { damier: 'web/package/damier.js', element: 'ci/web/element.js' },
    splitting: true,
    minify: false,
    plugins: plugins('package'),
  });
  return inFolder('lib', files)
    .set('lib/worker.js', await workerScript())
    .set('damier.js', "export * from './lib/damier.js';\n")
    .set('damier-element.js', "export * from './lib/element.js';\n");
}
