// damier.html: the whole application in one file.
import { bundleOne } from './bundle.js';
import { elementFiles } from './embed.js';
import { licenceComment } from './licences.js';
import { integrity } from './offline.js';
import { addContentPolicy, readAppFile, readPage, replacePart } from './page.js';
import { plugins } from './plugins.js';

/** @type {import('esbuild').Plugin} With nothing beside it, the file holds what Share offers to webmasters. */
const withElementFiles = {
  name: 'with-element-files',
  setup: (build) =>
    build.onLoad({ filter: /share.element-files\.js$/ }, async () => ({
      contents: `data:application/zip;base64,${Buffer.from((await elementFiles()).archive).toString('base64')}`,
      loader: 'text',
    })),
};

export async function buildSingle() {
  const code = await bundleOne('web/app/shell/app.js', {
    format: 'esm',
    plugins: [withElementFiles, ...plugins('single')],
  });
  // esbuild escapes `</script`, but `<!--` can also keep HTML from seeing where a script ends.
  const script = code.replaceAll('<!--', '\\x3C!--') + (await licenceComment());
  const style = await bundleOne('web/app/shell/app.css');
  const icon = encodeURIComponent(await readAppFile('icon.svg'));

  let html = addContentPolicy(await readPage(), {
    own: "'none'",
    script: `'${integrity(script)}'`,
    style: `'${integrity(style)}'`,
    worker: 'blob:',
  });
  html = replacePart(html, '"icon.svg"', `"data:image/svg+xml,${icon}"`);
  html = replacePart(html, /<link [^>]*"app\.css"[^>]*>/, `<style>${style}</style>`);
  html = replacePart(html, ' src="app.js">', `>${script}`);
  return new Map([['damier.html', html]]);
}
