import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../dist/damier.js';
import { gameLink, readLink } from '../../../web/app/links/game.js';
import { browserTest } from '../../support/browser.js';
import * as app from '../app/page.js';
import { engineOff, paste, shared, type, waitForCurrent, waitForText } from './page.js';

const damier = await load();
const follow = (link) => readLink(damier, new URLSearchParams(link.split('?')[1]));

/** Black misses the coup de mazette. */
const MISSED = '1. 32-28 18-23 2. 37-32 12-18 3. 41-37 7-12 *';

test('a link cut anywhere after its game opens at its move, or says that it may not', async () => {
  const link = await gameLink(MISSED, Array(12).fill(0), 'black');
  for (let end = link.indexOf('&at='); end <= link.length; end++) {
    const { place, placeLost } = await follow(link.slice(0, end));
    assert.ok(placeLost || place.length === 12, link.slice(end - 12, end));
  }
  assert.ok(!(await follow(link)).placeLost);
});

async function puzzleSnippet(page, status) {
  await shared(page, 'site');
  await page.locator('dialog select').selectOption('puzzle');
  if (status) await waitForText(page, 'dialog [role=status]', status);
  const [code] = await page
    .locator('dialog textarea')
    .evaluateAll((all) => all.map(({ value }) => value));
  await page.keyboard.press('Escape');
  return code;
}

browserTest(
  'links open or say why not, and what is shared is what it claims',
  async ({ page, server }) => {
    const link = await gameLink(MISSED, [0, 0, 0], 'black');
    await app.visit(page, server, engineOff, link.replaceAll('&', '&amp;'));
    await waitForCurrent(page, '37-32');
    assert.match(
      await puzzleSnippet(page, 'whatever was played'),
      />23-29 34x23 17-22 28x17 19x26</,
    );
    await page.locator('[data-step=first]').click();
    assert.equal(await puzzleSnippet(page, 'finds nothing to win'), undefined);

    await page.goto(`${server.url}#analysis?fen=W:W36,38:B16`);
    await page.locator('[data-square="50"]:not([data-piece])').waitFor();
    await type(page, '36-31', '16-21', '31-26');
    await page.locator('[data-step=first]').click();
    assert.match(await puzzleSnippet(page), />36-31 16-21 31-26</);

    await page.goto(server.url + link.replace(/3&side.*/, ''));
    await waitForText(page, '.notice', 'may have opened at another move');

    await page.goto(`${server.url}#games`);
    await paste(page, '1. 33-29 19-23 2. 35-31 14-19');
    await shared(page, 'link');
    await waitForText(page, 'dialog [role=alert]', 'What could not be read is missing');
    await page.keyboard.press('Escape');
    await app.userOf(page).does('analysis');
    await page.locator('screen-analysis .stage').waitFor();
    await page.reload();
    for (const form of ['link', 'text', 'site']) {
      await shared(page, form);
      await waitForText(page, 'dialog [role=alert]', 'What could not be read is missing');
      assert.doesNotMatch(await page.locator('dialog').innerText(), /The whole game/);
    }

    const endless = `[FEN "W:WK50:BK1"] ${'50-45 1-6 45-50 6-1 '.repeat(2600)}`;
    await page.goto(server.url + (await gameLink(endless, [], 'white')));
    await waitForText(page, '[role=alert]', 'more than Damier can hold: 10,000 moves');
  },
);
