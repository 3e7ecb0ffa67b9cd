// Which relay is used, and that none is contacted unless someone chose it.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { assertAccessible, DIST } from '../../support/browser.js';
import * as app from '../app/page.js';
import { linkOn } from '../friend/page.js';
import { join, liveTest, move, socketsOf, waitForPresence } from './page.js';
import { mosquitto } from './relays.js';

liveTest(
  'without a relay the page says so, and offers links',
  { allow: [/relay\.json/] },
  async ({ page, server }) => {
    server.files['relay.json'] = null;
    await page.goto(server.url);
    await app.userOf(page).does('new');
    await page.getByRole('radio', { name: 'Far away' }).check();
    await page.getByRole('radio', { name: 'Live' }).check();
    await page.getByRole('radio', { name: 'Black' }).check();
    assert.ok(!server.requests.includes('relay.json'));
    await app.userOf(page).does('start');
    await page.getByRole('alert').getByText('Live games need a relay').waitFor();
    await app.userOf(page).does('by-link');
    await app.waitForStatus(page, 'Send the invitation');
    assert.match(await linkOn(page), /#friend\?g=/);
    assert.equal(await socketsOf(page), 0);

    await page.goto(`${server.url}#live?v=1&length=80&join=abc`);
    await page.getByRole('alert').getByText('cut short or damaged').waitFor();
  },
);

liveTest(
  "a player's own relay is shown to the guest, who is asked first",
  async ({ page, another, server, t }) => {
    const [relay, guest] = [await mosquitto(t), await another()];
    await page.goto(`${server.url}#settings`);
    const field = page.getByLabel('Relay for live games');
    await field.fill('club.example');
    await field.blur();
    await page.getByText('This was not saved').waitFor();
    await field.fill(relay);
    await field.blur();
    await page.goto(`${server.url}#live`);
    const invitation = await linkOn(page);

    // The single file has no site, and takes an invitation that is pasted.
    await guest.goto(`${pathToFileURL(`${DIST}/damier.html`)}#friend?open`);
    await guest.locator('textarea').fill(`Come and play: ${invitation}.`);
    await app.userOf(guest).does('open');
    await guest.getByText(`passes through ${new URL(relay).host}`).waitFor();
    await assertAccessible(guest);
    assert.equal(await socketsOf(guest), 0);
    await app.userOf(guest).does('connect');
    await waitForPresence(page, 'here');
    await move(page, '32-28');
    await app.waitForPly(guest, 1);

    // Whoever is there follows a change to links at once.
    await app.userOf(guest, 'keyboard').does('presence', 'by-links', 'true');
    await app.waitForStatus(page, 'Open the link that comes back');
  },
);

liveTest(
  'a live game connects only while it is open, and in every tab',
  async ({ page, context, another, server, t }) => {
    server.files['relay.json'] = JSON.stringify({ url: await mosquitto(t) });
    const guest = await another();
    await page.goto(`${server.url}#live`);
    const invitation = await linkOn(page);
    await join(guest, invitation, page);
    const second = await context.newPage();
    await second.goto(invitation);
    await move(second, '32-28');
    await move(guest, '18-23');
    await app.waitForPly(page, 2);
    await second.close();
    await move(page, '38-32');
    await app.waitForPly(guest, 3);
    await waitForPresence(guest, 'here');
    assert.equal(
      Object.keys(await app.readStore(page)).filter((key) => key.includes('link-')).length,
      1,
    );

    // An invitation that nobody has taken can be withdrawn.
    await page.goto(`${server.url}#live`);
    await app.waitForStatus(page, 'Nobody has joined');
    await waitForPresence(guest, 'away');
    await app.userOf(page, 'keyboard').does('links', 'withdraw', 'true');
    await app.control(page, 'withdraw').waitFor({ state: 'detached' });
    await page.goto(`${server.url}#play`);
    await page.reload();
    await app.waitForStatus(page, 'Your move');
    assert.equal(await socketsOf(page), 0);
  },
);
