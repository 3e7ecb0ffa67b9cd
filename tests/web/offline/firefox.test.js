import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { playWhite } from '../../support/player.js';
import { findProgram } from '../../support/programs.js';
import { DIST, serve } from '../../support/server.js';

test(
  'Firefox plays a whole game offline, and runs damier.html',
  { timeout: 300_000 },
  async (t) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('firefox-esr', 'firefox'),
      extraPrefsFirefox: { 'intl.accept_languages': 'en', 'ui.prefersReducedMotion': 1 },
      defaultViewport: { width: 1000, height: 700 },
      timeout: 120_000,
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.setDefaultTimeout(90_000);

    const server = await serve();
    await page.goto(server.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await server.close();
    await page.reload();
    assert.equal((await playWhite(page)).outcome.winner, 'white');

    await page.goto(pathToFileURL(`${DIST}/damier.html`).href);
    assert.equal((await playWhite(page, { plies: 2 })).history.length, 2);
    assert.deepEqual(errors, []);
  },
);
