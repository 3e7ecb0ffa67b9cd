import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, stat, symlink, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { build, createServer } from 'vite';
import { source } from '../../ci/web/bundle.js';
import { browserTest, serve } from '../support/browser.js';
import { run } from '../support/programs.js';
import { projectWithPackage, writeFiles } from './install.js';

const cwd = await projectWithPackage({ after });
const installed = join(cwd, 'node_modules/damier');
const runModule = (script) =>
  run(process.execPath, ['--input-type=module'], { cwd, input: script });

test('the package brings no other, and carries the notices of what is built into it', async () => {
  const packages = await readdir(join(cwd, 'node_modules'));
  assert.deepEqual(
    packages.filter((name) => !name.startsWith('.')),
    ['damier'],
  );
  for (const name of ['licenses.txt', 'damier.html', 'damier-embed-all.js']) {
    const notices = await readFile(join(installed, 'dist', name), 'utf8');
    assert.match(notices, /Copyright .* cJSON contributors/, name);
    assert.match(notices, /Copyright .* Google LLC/, name);
  }
});

test('every link in the packed README and manual leads to a packed file', async () => {
  const manual = (await readdir(join(installed, 'docs'))).map((name) => `docs/${name}`);
  let followed = 0;
  for (const page of ['README.md', ...manual].filter((name) => name.endsWith('.md'))) {
    const markdown = await readFile(join(installed, page), 'utf8');
    for (const [, path] of markdown.matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)) {
      await assert.doesNotReject(stat(join(installed, page, '..', path)), `${page}: ${path}`);
      followed++;
    }
  }
  assert.ok(followed > 10);
});

test('a program plays a whole game from Node', async () => {
  const output = await runModule(`import { load } from 'damier';
    const damier = await load();
    const game = damier.game();
    while (!game.outcome) {
      const level = game.turn === 'white' ? 6 : 1;
      game.play((await damier.search({ ...game.toJSON(), level })).move);
    }
    console.log(game.outcome.winner);`);
  assert.equal(output, 'white\n');
});

test('both entries are safe to import where there is no DOM, and add no global', async () => {
  const output = await runModule(`const before = Object.getOwnPropertyNames(globalThis);
    await import('damier');
    await import('damier/element');
    console.log(Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name)));`);
  assert.equal(output, '[]\n');
});

test('a consumer type-checks, and its mistakes do not', async () => {
  await writeFiles(cwd, {
    'consumer.ts': `import { DamierError, load, type Game, type Move } from 'damier';
      import { DamierBoard } from 'damier/element';
      const damier = await load();
      const game: Game = damier.game();
      const move: Move | null = (await damier.search({ ...game.toJSON(), level: 3 })).move;
      if (move) game.play(move);
      const reply = damier.call({ op: 'perft', depth: 2 });
      const leaves: number = reply.ok ? reply.nodes : reply.error.message.length;
      const result: string = damier.readPdn(new Uint8Array())[0].result + game.pdn({ Event: '' });
      const code = (error: unknown) => error instanceof DamierError && error.code.length;
      const board: DamierBoard = document.createElement('damier-board');
      board.addEventListener('move', ({ detail }) => game.play(detail.move));
      // @ts-expect-error
      game.end('bored');
      // @ts-expect-error
      damier.call({ op: 'perft', depth: '2' });
      // @ts-expect-error
      damier.call({ op: 'state' }).legal;
      // @ts-expect-error
      game.fen = '';`,
  });
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--skipDefaultLibCheck'];
  assert.equal(
    await run(source('node_modules/.bin/tsc'), [...options, 'consumer.ts'], { cwd }),
    '',
  );
});

const VITE = { root: cwd, configFile: false, base: './' };
await writeFiles(cwd, {
  'index.html': `<!doctype html><link rel="icon" href="data:,">
    <damier-board mode="play" side="black" level="1"></damier-board>
    <script type="module" src="./main.js"></script>`,
  'main.js': `import { load } from 'damier';
    import 'damier/element';
    load()
      .then((damier) => damier.search({ fen: 'W:W28:B1,23', depth: 2 }))
      .then(({ move }) => document.body.append('Best: ' + move.text));`,
});

async function assertPagePlays(page, url) {
  await page.goto(url);
  await page.getByText('Best: 28x19').waitFor();
  const fifthRow = [26, 27, 28, 29, 30].map((square) => `[data-square="${square}"][data-piece]`);
  await page.locator(fifthRow.join()).waitFor();
  assert.equal(page.workers().length, 1);
}

browserTest('a page bundled by Vite runs the library and the element', async ({ page, t }) => {
  const warn = t.mock.method(console, 'warn');
  await build({ ...VITE, logLevel: 'warn' });
  assert.deepEqual(warn.mock.calls, []);
  const server = await serve({ folder: join(cwd, 'dist'), base: '/club/' });
  t.after(server.close);
  await assertPagePlays(page, server.url);
});

browserTest("so does Vite's development server, with no settings", async ({ page, t }) => {
  const server = { host: '127.0.0.1', port: 0, hmr: false, watch: null };
  const vite = await createServer({ ...VITE, logLevel: 'error', server });
  t.after(() => vite.close());
  await vite.listen();
  await assertPagePlays(page, vite.resolvedUrls.local[0]);
});

test('npx damier serves dist/ on loopback, and nothing outside it', async (t) => {
  await writeFile(join(installed, 'dist-secret.txt'), 'secret');
  await symlink('../dist-secret.txt', join(installed, 'dist/link.txt'));
  const child = spawn(join(cwd, 'node_modules/.bin/damier'), ['--port', '0']);
  t.after(() => child.kill());
  const [, port] = String(await once(child.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);

  // Not fetch, which would tidy the path before sending it.
  async function ask(path, method = 'GET', headers = {}) {
    const [reply] = await once(
      request({ host: '127.0.0.1', port, path, method, headers }).end(),
      'response',
    );
    return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
  }
  assert.match((await ask('/?from=here')).body, /<title>Damier/);
  assert.match((await ask('/damier.js')).headers['content-type'], /^text\/javascript/);
  assert.equal((await ask('/examples')).headers.location, './examples/');
  assert.equal((await ask('/', 'POST')).status, 405);
  const whole = (await ask('/damier.js')).body;
  for (const range of [
    'bytes=5-2',
    'bytes=-5',
    'bytes=0-0',
    'bytes=0--3',
    'bytes=0-1,4-5',
    'pages',
  ]) {
    const { status, body } = await ask('/damier.js', 'GET', { range });
    assert.deepEqual([status, body], [200, whole], range);
  }
  const outside = [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fdist-secret.txt',
    '/link.txt',
  ];
  for (const path of [...outside, '/..', '/assets/', '/%', '/%00', '/missing']) {
    assert.equal((await ask(path)).status, 404, path);
  }
  await assert.rejects(run('npx', ['--offline', 'damier', '--port', port], { cwd }), /in use/);
});

test('npx damier names a wrong option', async () => {
  const damier = (...args) => run(join(cwd, 'node_modules/.bin/damier'), args);
  await assert.rejects(damier('--port', 'eighty'), /--port takes a number/);
  await assert.rejects(damier('--colour'), /Unknown option '--colour'/);
  await assert.rejects(damier('--host', ''), /--host takes an address/);
});
