import assert from 'node:assert/strict';
import { counted, fileFrom } from '../../archive/page.js';
import { browserTest } from '../../support/browser.js';
import { fillProfile, released } from './load.js';

const { made, timeZone, players } = released('contents.json');

browserTest('the games of release 1.1 open whole', { timezoneId: timeZone }, async (given) => {
  const { page, server } = given;
  await page.clock.setFixedTime(made);
  await fillProfile(page, server);
  for (const { name, games } of players.filter(({ deleted }) => !deleted)) {
    await page.goto(`${server.url}#settings`);
    await page.getByRole('button', { name, exact: true }).click();
    await page.locator('.stage-below', { hasText: name }).waitFor();
    await page.goto(`${server.url}#history`);
    await counted(page, games.length);
    const file = String((await fileFrom(page, 'download-all')).bytes);
    for (const { id, pdn } of games) assert.ok(file.includes(pdn), `${name}: ${id}`);
  }
});
