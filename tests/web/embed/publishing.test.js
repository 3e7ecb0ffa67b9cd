// A webmaster's way, from Share to their own site; and pages of many boards.
import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { assertAccessible, browserTest, DIST, serve } from '../../support/browser.js';
import { temporaryFolder } from '../../support/programs.js';
import * as app from '../app/page.js';
import { drawnOn, engineOff, paste, shared, waitForCurrent } from '../study/page.js';
import { boardAt, eventsOf, openHost, PUZZLE, REPLAY } from './support.js';

const GAMES = `[White "First"] 1. 31-27 *
  [White "</damier-board>"] 1. 32-28 18-23 (1... 19-23 2. 28x19 {<i>So</i> [%csl R19][%cal G1423]}) 2. 37-32 *`;

async function downloadedFiles(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.userOf(page).does('files'),
  ]);
  return unzipSync(await readFile(await download.path()));
}

async function assertShowsTheMove(within) {
  await waitForCurrent(within, '28x19');
  assert.equal(await app.pieceOn(within, 19), 'w');
  assert.deepEqual(await drawnOn(within), ['G1423', 'R19']);
  await within.locator('.comment', { hasText: '<i>So</i>' }).waitFor();
}

browserTest(
  'the downloaded zip and a copied snippet give the right move with its arrows',
  async ({ page, server, t }) => {
    await app.visit(page, server, engineOff, '#games');
    await paste(page, GAMES);
    await page.locator('[data-game]', { hasText: 'damier-board' }).click();
    await page.locator('[data-node]', { hasText: '28x19' }).click();
    const code = async (hosting) => {
      await page.locator(`dialog input[value=${hosting}]`).check();
      return page.locator('dialog textarea').inputValue();
    };
    await shared(page, 'site');
    const preview = page.locator('dialog damier-board');
    await assertShowsTheMove(preview);
    await assertAccessible(page);
    assert.ok((await code('here')).startsWith(`<script src="${server.url}damier-embed.js">`));
    const framed = (await code('iframe')).replace(server.url, '');
    const pages = { 'game.html': await code('own') };
    await page.getByLabel('What your visitors will see').selectOption('series');
    await preview.locator('option').nth(1).waitFor({ state: 'attached' });
    pages['list.html'] = await code('own');
    assert.match(pages['list.html'], / game="2" at="1-1-1"/);
    await page.getByLabel('What your visitors will see').selectOption('diagram');
    const diagram = await code('own');
    assert.match(diagram, / marks="R19,G1423"/);

    const files = await downloadedFiles(page);
    const club = await serve({
      folder: await temporaryFolder(t),
      files: { ...files, ...pages, 'diagram.html': diagram, 'framed.html': framed },
    });
    t.after(club.close);
    server.requests.length = 0;
    for (const name of Object.keys(pages)) {
      await page.goto(club.url + name);
      await assertShowsTheMove(page);
    }
    await page.goto(`${club.url}diagram.html`);
    assert.deepEqual(await drawnOn(page), ['G1423', 'R19']);
    await page.getByRole('img', { name: /Red ring on 19. Green arrow from 14 to 23./ }).waitFor();
    await page.goto(`${club.url}framed.html`);
    const frame = page.frameLocator('iframe');
    await assertShowsTheMove(frame);
    assert.equal(await frame.locator('html').evaluate((all) => all.scrollHeight - innerHeight), 0);
    assert.deepEqual(server.requests, []);

    await page.goto(`${pathToFileURL(`${DIST}/damier.html`)}#editor`);
    await shared(page, 'site');
    await app.waitForPiece(preview, 31, 'w');
    assert.deepEqual(await downloadedFiles(page), files);
  },
);

browserTest('marks, game and at follow their attributes, or are refused', async (tools) => {
  const { page, server } = tools;
  server.files['games.pdn'] = GAMES;
  await openHost(
    tools,
    `<damier-board mode="replay" src="games.pdn" game="2" at="3"></damier-board>
     <damier-board mode="replay" src="games.pdn" game="3"></damier-board>
     <damier-board marks="G2819,R5"></damier-board><damier-board mode="replay" at="end"></damier-board>
     <damier-board mode="puzzle" game="2">1. 31-27 * [FEN "W:W28:B23"] {[%csl Y23]} 28x19 *</damier-board>`,
  );
  const replay = boardAt(page);
  await waitForCurrent(replay.element, '37-32');
  await replay.set({ at: '1-1-1' });
  await assertShowsTheMove(replay.element);
  const errors = (await eventsOf(page, 'error', 3)).sort((a, b) => a.board - b.board);
  assert.ok(errors.every(({ code }) => code === 'bad-attribute'));
  assert.match(
    errors.map(({ message }) => message).join(),
    /game.*“3”.*1–2.*marks.*“R5”.*at.*“end”/,
  );

  const puzzle = boardAt(page, 4);
  await puzzle.ready();
  assert.deepEqual(await drawnOn(puzzle.element), ['Y23']);
  await puzzle.play(28, 19);
  await eventsOf(page, 'solved');
  assert.deepEqual(await drawnOn(puzzle.element), []);
});

browserTest('boards out of sight wait, shift nothing, take the focus and print', async (tools) => {
  const { page } = tools;
  const diagram = '<damier-board fen="W:W28:B23" marks="R23"></damier-board>';
  await openHost(
    tools,
    `${REPLAY.repeat(10)}<a href="#">far</a><hr size=2000>${`${PUZZLE}${diagram}`.repeat(6)}`,
  );
  const survey = () =>
    page.evaluate(() => {
      const boards = [...document.querySelectorAll('damier-board')];
      const holding = (selector) => boards.filter((one) => one.shadowRoot.querySelector(selector));
      return {
        tops: String(boards.map(({ offsetTop }) => offsetTop)),
        drawn: holding('[data-piece]').length,
        live: holding('.controls').length,
      };
    });
  await boardAt(page, 1).ready();
  const waiting = await survey();
  assert.ok(waiting.live < 6, `${waiting.live} are live`);
  const last = boardAt(page, 21).element;
  await last.getByRole('img', { name: /man on 28.*Red ring on 23/ }).waitFor();

  await boardAt(page, 8).element.scrollIntoViewIfNeeded();
  await boardAt(page, 8).ready();
  await boardAt(page, 9).ready();
  await page.locator('a').press('Tab');
  await boardAt(page, 10).element.locator('[data-square]:focus').waitFor();
  assert.equal((await survey()).tops, waiting.tops);

  await page.evaluate(() => print());
  assert.deepEqual(await survey(), { tops: waiting.tops, drawn: 22, live: 16 });
});
