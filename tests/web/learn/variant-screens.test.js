import assert from 'node:assert/strict';
import { assertAccessible, browserTest, PHONE } from '../../support/browser.js';
import * as app from '../app/page.js';

const TOUCH = { viewport: PHONE, hasTouch: true };

const playing = (variant) => ({ 'damier.settings': app.stored({ variant }) });
const said = (page, text) => page.locator('.bubble', { hasText: text }).waitFor();

async function play(page, user, ...path) {
  await page.locator(`[data-square="${path[0]}"][data-movable]`).waitFor();
  await user.squares(...path);
}

browserTest('the English basics have Black, and their own progress', TOUCH, async (tools) => {
  const { page, server } = tools;
  const user = app.userOf(page, 'touch');
  await app.visit(page, server, playing('english'), '#lessons');
  await page.locator('.banner', { hasText: '16 one-minute' }).waitFor();
  assert.equal(await page.locator('.courses').count(), 0);
  await user.does('resume');
  await said(page, 'bottom left');
  await user.squares(4);
  await app.waitForPiece(page, 4, 'b');
  await user.does('next');
  await said(page, '3 men short');
  await user.squares(2, 6, 11);
  await said(page, /12\smen, on three rows/);

  await page.reload();
  await said(page, 'Black starts');
  await play(page, user, 11, 15);
  await user.does('next');
  await said(page, 'Jump the last one');
  await play(page, user, 15, 22);
  await said(page, 'White has nothing left');
  await user.does('next', 'next-lesson');
  await said(page, 'Go to the star');
  await play(page, user, 10, 15);
  await app.control(page, 'next').waitFor();
  await page.getByRole('link', { name: 'All lessons' }).tap();
  await page.getByText('1 of 16 lessons finished').waitFor();

  // A link without a variant is international, whatever the player's is.
  await page.goto(`${server.url}#lessons?course=rules`);
  await page.locator('.banner', { hasText: /International draughts.*17 one-minute/s }).waitFor();
  assert.equal(await page.locator('.pips .done').count(), 0);
});

browserTest('the Russian rules settle their own disputes', async ({ page, server }) => {
  await app.visit(page, server, {}, '#rules?variant=russian');
  await page.getByRole('heading', { name: 'Russian draughts: the rules' }).waitFor();
  await page.getByText('Do you know another game?').click();
  await page.getByLabel('The game that you know').selectOption('brazilian');
  await page.locator('[data-topic=board]').waitFor({ state: 'detached' });
  assert.equal(await page.locator('[data-topic]').count(), 2);
  await assertAccessible(page);

  await page.getByRole('button', { name: /far row crown a man\? Yes\./ }).click();
  const rule = page.locator('[data-rule=passing]');
  await app.waitForPiece(rule, 20, 'W');
  await rule.getByRole('link', { name: 'Practise' }).click();
  await page.getByRole('heading', { name: /Russian draughts Crowned on the way/ }).waitFor();
  await app.waitForSpeech(page, 'Play from b6 to h4');
});

browserTest('the international rules load nothing of the others', async ({ page, server }) => {
  await app.visit(page, server, {}, '#rules?variant=chess');
  await page.getByText('no game called “chess”').first().waitFor();
  await page.getByText('Do you know another game?').click();
  await page.locator('[data-topic=board]', { hasText: '100 squares' }).waitFor();
  assert.deepEqual(
    server.requests.filter((name) => name.includes('editions')),
    [],
  );
});
