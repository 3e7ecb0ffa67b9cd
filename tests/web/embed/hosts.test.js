// The element on every kind of host, and on the pages that show how to use it.
import assert from 'node:assert/strict';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { assertAccessible, browserTest, DIST, serve } from '../../support/browser.js';
import { temporaryFolder } from '../../support/programs.js';
import { boardAt, eventsOf, hostPage, openHost, PUZZLE, recordEvents, REPLAY } from './support.js';

const PLAY = '<damier-board mode="play" side="black" fen="W:W28:B23"></damier-board>';
const ALL_MODES = `<damier-board fen="W:W28:B23"></damier-board>${REPLAY}${PUZZLE}${PLAY}${PLAY}`;

/** Counts the workers that are alive, and the most that ever were. */
const countWorkers = (page) =>
  page.addInitScript(() => {
    const alive = new Set();
    window.workers = { alive, most: 0 };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.most = Math.max(window.workers.most, alive.add(this).size);
      }
      terminate() {
        alive.delete(this);
        super.terminate();
      }
    };
  });

async function assertAllModesWork(page) {
  assert.equal(await boardAt(page, 0).pieces(), '23b 28w');
  await boardAt(page, 1).element.locator('[data-step=last]').click();
  assert.match(await boardAt(page, 1).pieces(), /20b 23b 31w 33w/);
  await boardAt(page, 2).play(27, 22);
  await boardAt(page, 2).element.locator('[data-square="27"][data-piece=b]').waitFor();
  assert.equal((await eventsOf(page, 'gameover', 2)).length, 2);
  assert.deepEqual(await eventsOf(page, 'error', 0), []);
}

browserTest('an ordinary site: all boards share one module and one worker', async (tools) => {
  const { page, server } = tools;
  await countWorkers(page);
  // Every pasted snippet brings the script again.
  await openHost(tools, `${ALL_MODES}<script src="damier-embed.js"></script>`);
  await assertAllModesWork(page);
  assert.equal(await page.evaluate(() => window.workers.most), 1);
  const parts = server.requests.filter((name) => name.startsWith('embed/'));
  assert.deepEqual(parts, [...new Set(parts)]);
});

browserTest('a script from another origin, without CORS', async (tools) => {
  const other = await serve();
  tools.t.after(other.close);
  await openHost(tools, ALL_MODES, `${other.url}damier-embed.js`);
  await assertAllModesWork(tools.page);
  assert.deepEqual(tools.server.requests, ['host.html']);
});

browserTest('a policy that allows WebAssembly', async (tools) => {
  tools.server.headers['content-security-policy'] = "default-src 'self' 'wasm-unsafe-eval'";
  await openHost(tools, ALL_MODES);
  await assertAllModesWork(tools.page);
});

browserTest(
  'a policy that forbids it: positions show, and the directive is named',
  { allow: [/WebAssembly/] },
  async (tools) => {
    const { page, server } = tools;
    server.headers['content-security-policy'] = "default-src 'self'";
    server.files['game.pdn'] = '[FEN "W:W12:B8"]\n12x3';
    await openHost(
      tools,
      `<damier-board fen="W:W28:B23"></damier-board>${PUZZLE}${PLAY}<damier-board mode="replay" src="game.pdn"></damier-board>`,
    );
    const errors = await eventsOf(page, 'error', 3);
    assert.deepEqual(
      errors.map(({ code }) => code),
      Array(3).fill('wasm-forbidden'),
    );
    const positions = ['23b 28w', '17b 18b 27w 32w 37w 38w', '28w 23b', '8b 12w'];
    for (const [index, pieces] of positions.entries()) {
      const board = boardAt(page, index);
      assert.equal(await board.pieces(), pieces);
      assert.match(
        await board.error.textContent(),
        index ? /'wasm-unsafe-eval' to script-src/ : /^$/,
      );
    }
    assert.equal((await boardAt(page).element.boundingBox()).height, 400);
  },
);

browserTest('a page on disk, with the all-in-one script', async ({ page, t }) => {
  const folder = await temporaryFolder(t);
  await copyFile(`${DIST}/damier-embed-all.js`, `${folder}/damier-embed-all.js`);
  await writeFile(`${folder}/club.html`, hostPage(ALL_MODES, 'damier-embed-all.js'));
  await recordEvents(page);
  await page.goto(pathToFileURL(`${folder}/club.html`).href);
  await assertAllModesWork(page);
});

browserTest(
  'an engine that does not arrive is reported, and asked for again',
  { allow: [/ERR_FAILED/] },
  async (tools) => {
    const { page } = tools;
    await page.route(/engine/, (route) => route.abort(), { times: 1 });
    await openHost(tools, PLAY);
    assert.equal((await eventsOf(page, 'error'))[0].code, 'load-failed');
    await page.getByRole('button', { name: 'Try again' }).click();
    assert.equal((await eventsOf(page, 'gameover')).length, 1);
    assert.equal(await boardAt(page).error.isVisible(), false);
  },
);

browserTest(
  'added and removed 100 times while thinking, it leaks no worker and no element',
  async (tools) => {
    const { page } = tools;
    await countWorkers(page);
    await openHost(tools, PLAY);
    await eventsOf(page, 'gameover');
    const late = await page.evaluate(async () => {
      window.removed = [];
      let moves = 0;
      for (let round = 0; round < 100; round++) {
        const board = document.createElement('damier-board');
        for (const pair of ['mode=play', 'side=black', 'level=12'])
          board.setAttribute(...pair.split('='));
        document.body.append(board);
        // One in ten gets as far as its search; the others are removed while they start.
        do await new Promise((resolve) => setTimeout(resolve));
        while (round % 10 === 0 && !board.shadowRoot.querySelector('.controls'));
        board.remove();
        board.addEventListener('move', () => moves++);
        window.removed.push(new WeakRef(board));
      }
      // Searches take turns, so once this one has ended, none of theirs is left.
      document.querySelector('damier-board').setAttribute('fen', 'W:W28:B22');
      await new Promise((resolve) => document.addEventListener('gameover', resolve));
      return moves;
    });
    assert.equal(late, 0);
    assert.equal(await page.evaluate(() => window.workers.most), 1);
    await page.requestGC();
    const kept = await page.evaluate(() => window.removed.filter((board) => board.deref()).length);
    assert.ok(kept < 3, `${kept} elements are still held`);
  },
);

async function assertEveryBoardWorks(page) {
  const count = await page.locator('damier-board[mode]').count();
  assert.ok(count >= 3);
  await page
    .locator('damier-board .controls')
    .nth(count - 1)
    .waitFor();
  assert.deepEqual(await page.locator('[part=error]:not(:empty)').allTextContents(), []);
}

browserTest('the page of examples works, in both themes', async ({ page, server }) => {
  await page.goto(`${server.url}examples/index.html`);
  await assertEveryBoardWorks(page);
  await page.getByRole('combobox').selectOption({ index: 1 });
  await assertEveryBoardWorks(page);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
});

browserTest('the examples in the manual work', async (tools) => {
  const { page, server } = tools;
  const manual = await readFile(new URL('../../../docs/embedding.md', import.meta.url), 'utf8');
  server.files['games.pdn'] = await readFile(`${DIST}/examples/games.pdn`);
  await openHost(
    tools,
    [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html).join(''),
  );
  await assertEveryBoardWorks(page);
  const puzzle = boardAt(page, 3);
  await puzzle.play(27, 22);
  await puzzle.play(32, 12);
  await page.getByText('Solved with 0 mistakes').waitFor();
});
