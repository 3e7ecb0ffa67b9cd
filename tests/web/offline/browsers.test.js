// One game, the library and a restart, in the two engines that the other tests do not use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { TOURNAMENT } from '../../archive/support.js';
import { playFirstSide } from '../../support/player.js';
import { findProgram, temporaryFolder } from '../../support/programs.js';
import { IS_FULL_RUN } from '../../support/sample.js';
import { DIST, serve } from '../../support/server.js';
import { webKitPage } from '../../support/webkit.js';

const LONG = { timeout: 300_000 };
const SINGLE_FILE = pathToFileURL(`${DIST}/damier.html`).href;

/** Runs in the page. */
async function waitFor(selector) {
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
}

/** Runs in the page. */
function chooseFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'open.pdn'));
  const input = document.querySelector('input[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

async function beginGameAndOpenFile(page, url) {
  await page.goto(url);
  const { fen } = await playFirstSide(page, { plies: 4 });
  await page.goto(`${url}#games`);
  await page.evaluate(waitFor, 'input[type=file]');
  await page.evaluate(chooseFile, TOURNAMENT);
  await page.evaluate(waitFor, '[data-count="5"]');
  return fen;
}

async function findAllAndPlayOn(page, url, fen) {
  await page.goto(`${url}#history?q=moller`);
  await page.evaluate(waitFor, '[data-count="1"]');
  await page.goto(`${url}#play`);
  assert.equal((await playFirstSide(page, { plies: 4 })).fen, fen);
  assert.equal((await playFirstSide(page, { plies: 8 })).history.length, 8);
  if (IS_FULL_RUN) assert.equal((await playFirstSide(page)).outcome.winner, 'white');
}

test(
  'Firefox keeps all through a restart, plays on offline, and runs damier.html',
  LONG,
  async (t) => {
    let browser;
    t.after(() => browser?.close());
    const userDataDir = await temporaryFolder(t);
    const errors = [];
    async function start() {
      await browser?.close();
      browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: findProgram('firefox-esr', 'firefox'),
        userDataDir,
        extraPrefsFirefox: { 'intl.accept_languages': 'en', 'ui.prefersReducedMotion': 1 },
        defaultViewport: { width: 1000, height: 700 },
        timeout: 120_000,
      });
      const page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.setDefaultTimeout(90_000);
      return page;
    }

    const server = await serve();
    const before = await start();
    const fen = await beginGameAndOpenFile(before, server.url);
    await before.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await server.close();

    const page = await start();
    await findAllAndPlayOn(page, server.url, fen);
    await page.goto(SINGLE_FILE);
    assert.equal((await playFirstSide(page, { plies: 2 })).history.length, 2);
    assert.deepEqual(errors, []);
  },
);

// A driven WebKit keeps nothing on disk, so it is the page that restarts.
test('WebKit keeps all through a restart of the page, and runs damier.html', LONG, async (t) => {
  const page = await webKitPage(t);
  const server = await serve();
  t.after(server.close);
  const fen = await beginGameAndOpenFile(page, server.url);
  await page.goto('about:blank');
  await findAllAndPlayOn(page, server.url, fen);
  await page.goto(SINGLE_FILE);
  assert.equal((await playFirstSide(page, { plies: 2 })).history.length, 2);
});
