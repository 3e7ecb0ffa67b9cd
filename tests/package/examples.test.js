// Runs the fenced blocks of README.md and docs/. docs/development.md says how each kind is read.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { symlink } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { source } from '../../ci/web/bundle.js';
import { load } from '../../dist/damier.js';
import { browserTest } from '../support/browser.js';
import { run } from '../support/programs.js';
import { projectWithPackage, runCProgram, writeFiles } from './install.js';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(source(folder)).map((name) => join(folder, name)),
);
const GAMES = '[Event "Mazette"]\n1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *\n';
const NOT_RUN = ['cmake', 'css', 'mermaid', 'text'];

const damier = await load();
const cwd = await projectWithPackage({ after });
await symlink(source('build'), join(cwd, 'build'));

function blocksOf(text) {
  return [...text.matchAll(/^( *)```(\w*)\n([^]*?)^\1```$/gm)].map((match) => ({
    language: match[2],
    code: match[3].replaceAll(new RegExp(`^${match[1]}`, 'gm'), ''),
    line: text.slice(0, match.index).split('\n').length,
  }));
}

/** The JSON objects that each begin a line, however many lines they run over. */
const objectsOf = (code) => code.split(/^(?=\{)/m).map((text) => JSON.parse(text));

/** `actual` with only the fields that `shown` has. */
function cutLike(actual, shown) {
  if (typeof shown !== 'object' || !shown || !actual) return actual;
  if (Array.isArray(shown)) return actual.map((item, i) => cutLike(item, shown[i]));
  return Object.fromEntries(
    Object.keys(shown).map((key) => [key, cutLike(actual[key], shown[key])]),
  );
}

function assertPrints(output, shown) {
  const squeeze = (text) => text.replaceAll(/\s/g, '');
  const parts = shown.split('…').map((part) => squeeze(part).replaceAll(/\W/g, '\\$&'));
  assert.match(squeeze(output), new RegExp(`^${parts.join('.*')}$`), output);
}

const RUNNERS = {
  async js({ code, pdn }) {
    const checked = code.replaceAll(/^(.+); \/\/ → (.+)$/gm, 'assertShown($1, $2);');
    const input = `import { deepStrictEqual as assertShown } from 'node:assert';\n${checked}`;
    await writeFiles(cwd, { 'games.pdn': pdn });
    await run(process.execPath, ['--input-type=module'], { cwd, input });
  },

  async json({ code }) {
    const objects = objectsOf(code);
    for (const [i, request] of objects.entries()) {
      if (!request.op) continue;
      const reply = request.op === 'search' ? await damier.search(request) : damier.call(request);
      const shown = objects[i + 1] && !objects[i + 1].op ? objects[i + 1] : { ok: true };
      assert.deepEqual(cutLike(reply, shown), shown);
    }
  },

  async console({ code, pdn }) {
    await writeFiles(cwd, { 'games.pdn': pdn });
    const env = { ...process.env, PATH: source('build/native') + delimiter + process.env.PATH };
    for (const [, command, shown] of code.matchAll(/^\$ (.+)\n((?:(?!\$ ).*\n)*)/gm)) {
      assertPrints(
        await run('bash', ['-eo', 'pipefail', '-c', `{ ${command}\n} 2>&1`], { cwd, env }),
        shown,
      );
    }
  },

  pdn({ code }) {
    const games = damier.readPdn(code);
    assert.notEqual(games.length, 0);
    const errors = games.flatMap((game) => game.problems).filter((p) => p.severity === 'error');
    assert.deepEqual(errors, []);
  },

  c: ({ code, first }, t) => runCProgram(t, code, first('cmake')),

  sh({ code }) {
    for (const [path] of code.matchAll(/(?<![\w/])(?:ci|tests)\/[\w./-]+/g)) {
      assert.ok(existsSync(source(path)), `${path} does not exist`);
    }
  },
};

async function runInBrowser({ language, code, first, pdn }, { page, server }) {
  const imports = { damier: './damier.js', 'damier/element': './damier-element.js' };
  const body =
    language === 'js' ? `${first('html') ?? ''}<script type="module">${code}</script>` : code;
  server.files['example.html'] = `<!doctype html><meta charset="utf-8">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <script>addEventListener('error', (event) => console.error(JSON.stringify(event.detail)), true)</script>
    ${body}${/damier-embed|damier\/element/.test(body) ? '' : '<script src="damier-embed.js"></script>'}`;
  for (const [, name] of body.matchAll(/src="\/?([^"]+\.pdn)"/g)) server.files[name] = pdn;
  await page.goto(`${server.url}example.html`, { waitUntil: 'networkidle' });
  for (const board of await page.locator('damier-board').all()) {
    await board.scrollIntoViewIfNeeded();
    await board.locator('[data-piece]').first().waitFor({ state: 'attached' });
  }
}

for (const path of PAGES.filter((name) => name.endsWith('.md'))) {
  const text = readFileSync(source(path), 'utf8');
  const blocks = blocksOf(text);
  const first = (language) => blocks.find((block) => block.language === language)?.code;

  for (const block of blocks.filter(({ language }) => !NOT_RUN.includes(language))) {
    const { language, code, line } = block;
    const name = `${path}:${line} (${language})`;
    const example = { ...block, first, pdn: first('pdn') ?? GAMES };
    if (language === 'html' || (language === 'js' && /\bdocument\b/.test(code))) {
      browserTest(name, (tools) => runInBrowser(example, tools));
    } else {
      test(name, (t) => (RUNNERS[language] ?? assert.fail('name its language'))(example, t));
    }
  }

  test(`${path} links to files that exist`, () => {
    for (const [, target] of text.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)) {
      assert.ok(existsSync(source(join(dirname(path), target))), target);
    }
  });
}
