import assert from 'node:assert/strict';
import { LANGUAGES } from '../../../web/i18n/language.js';
import { browserTest } from '../../support/browser.js';
import { faultsOfLabels } from '../../support/labels.js';
import { boardAt, openHost, PUZZLE, REPLAY } from '../embed/support.js';
import { tour } from './tour.js';

const NARROW = { viewport: { width: 320, height: 640 }, hasTouch: true };

browserTest('cut, broken and overlapping labels are found', NARROW, async ({ page }) => {
  await page.setContent(`<p>Sound</p>
    <p style="width: 2em; overflow: hidden">Clipped</p>
    <button style="width: 2em">Spilling</button>
    <p style="width: 2em; overflow-wrap: anywhere">Halved</p>
    <p>Under<span style="margin-left: -2em">Over</span></p>`);
  assert.deepEqual(await page.evaluate(faultsOfLabels), [
    '"Clipped" is cut',
    '"Spilling" is cut',
    '"Halved" is broken',
    '"Over" lies on "Under"',
  ]);
});

for (const locale of LANGUAGES) {
  browserTest(`every label fits 320 px in ${locale}`, { ...NARROW, locale }, async (tools) => {
    const { page, server } = tools;
    const faults = [];
    async function look(stop) {
      faults.push(...(await page.evaluate(faultsOfLabels)).map((fault) => `${stop}: ${fault}`));
    }
    await tour(page, server, look);
    assert.equal(await page.locator('html').getAttribute('lang'), locale);

    const boards = `${REPLAY}${PUZZLE}<damier-board mode="play"></damier-board>`;
    await openHost(tools, `<div lang="${locale}">${boards}</div>`);
    for (const index of [0, 1, 2]) await boardAt(page, index).ready();
    await look('element');
    assert.deepEqual(faults, []);
  });
}
