import assert from 'node:assert/strict';
import { assertAccessible, browserTest, DESKTOP, PHONE } from '../../support/browser.js';
import { ADDRESSES } from './addresses.js';
import * as app from './page.js';

const GAME = { opponent: 'computer', minutes: 30, moves: ['32-28', '19-23', '28x19', '14x23'] };
const SEED = Number(process.env.DAMIER_SEED ?? 1);
const CLICKS = Number(process.env.DAMIER_CLICKS ?? 40);

async function show(page, server, address) {
  await page.goto(`${server.url}#${address}`);
  await page
    .locator(`screen-${address.split('?')[0]} > *`)
    .first()
    .waitFor();
}

async function assertAccessibleInBothThemes(page, label) {
  for (const [colorScheme, size] of [
    ['light', DESKTOP],
    ['dark', PHONE],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    await assertAccessible(page, `${label}, ${colorScheme}`);
  }
}

browserTest('axe finds nothing on any screen, in either theme', async ({ page, server }) => {
  await app.visit(page, server, { ...app.storeWith(GAME), 'damier.game.0': 'damaged' });
  for (const address of ADDRESSES) {
    await show(page, server, address);
    await assertAccessibleInBothThemes(page, address);
  }
});

browserTest('nor in a result, a notice or a dialog', async ({ page, server }) => {
  const over = app.storeWith({ ...GAME, end: { reason: 'resigned', by: 'white' } });
  await app.visit(page, server, { ...over, 'damier.settings': 'damaged' });
  await assertAccessibleInBothThemes(page, 'result');
  for (const action of ['new', 'more']) {
    await app.userOf(page).does(action);
    await assertAccessibleInBothThemes(page, action);
    await page.keyboard.press('Escape');
  }
});

/** Runs in the page: the middle of something that can be clicked, picked by two random numbers. */
function pickTarget([kind, which]) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? all(node.shadowRoot) : []),
    ]);
  const nodes = all(
    document.querySelector('dialog[open]') ?? document.querySelector('.screen') ?? document,
  );
  const visible = (selector) =>
    nodes.filter((node) => node.matches(selector) && node.checkVisibility());
  const squares = visible('[data-square]');
  // Half of the presses on a board go to its middle rows, where they are likelier to make a move.
  const middle = squares.filter(({ dataset }) => dataset.square > 15 && dataset.square < 36);
  const controls = visible('button, a[href^="#"], summary, input:not([type=file]), textarea');
  const targets = [squares, middle, controls, controls][Math.floor(kind * 4)];
  const pool = targets.length > 0 ? targets : controls;
  const target = pool[Math.floor(which * pool.length)];
  target?.scrollIntoView({ block: 'nearest' });
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

const KEYS = ['Enter', 'Escape', 'Tab', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'n', '3', 'Delete'];

browserTest('random clicks and keys raise no error on any screen', async ({ page, server }) => {
  let state = SEED;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  await page.addInitScript(() => (window.print = () => {}));
  page.on('filechooser', () => {});
  await app.visit(page, server, app.storeWith(GAME));
  for (const address of ADDRESSES) {
    await page.setViewportSize(random() < 0.5 ? PHONE : DESKTOP);
    await show(page, server, address);
    for (let click = 0; click < CLICKS; click++) {
      const point = await page.evaluate(pickTarget, [random(), random()]);
      if (point) await page.mouse.click(...point);
      if (random() < 0.2) await page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
      if (click % 10 === 9 && !page.url().includes(`#${address.split('?')[0]}`)) {
        await show(page, server, address);
      }
    }
  }
  await page.goto(`${server.url}#play`);
  await page.reload();
  await app.square(page, 1).waitFor();
  assert.equal(await page.locator('.notice.warning').count(), 0);
});
