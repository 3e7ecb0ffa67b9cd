// damier.html: the whole application in one file.
import { bundleOne } from './bundle.js';
import { licenceComment } from './licences.js';
import { integrity } from './offline.js';
import { addContentPolicy, readAppFile, replacePart } from './page.js';
import { plugins } from './plugins.js';

export async function buildSingle() {
  const code = await bundleOne('web/app/app.js', { format: 'esm', plugins: plugins('single') });
  // esbuild escapes `</script`, but `<!--` can also keep HTML from seeing where a script ends.
  const script = code.replaceAll('<!--', '\\x3C!--') + (await licenceComment());
  const style = await bundleOne('web/app/app.css');
  const icon = encodeURIComponent(await readAppFile('icon.svg'));

  let html = addContentPolicy(await readAppFile('index.html'), {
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
