// Drives live games as their players do.
import assert from 'node:assert/strict';
import { browserTest, newPage, PHONE } from '../../support/browser.js';
import * as app from '../app/page.js';

/** Chromium reports each try at a relay that is down. */
export const RELAY_DOWN = /WebSocket connection to/;

export const waitForPresence = (page, presence) =>
  page.locator(`[data-presence=${presence}]`).waitFor();

/** The record of the game on show. */
export const recordOn = (page) =>
  page.evaluate(
    () => JSON.parse(localStorage[`damier.game.${sessionStorage['damier.current']}`]).data,
  );

/** Runs in the page: lets a test move its clock on, and break its connections. */
function fitLevers() {
  const [now, Socket] = [Date.now, WebSocket];
  Date.now = () => now() + Number(sessionStorage.skew ?? 0);
  window.sockets = [];
  window.WebSocket = class extends Socket {
    constructor(...wish) {
      super(...wish);
      window.sockets.push(this);
    }
  };
}

export const skip = (page, ms) =>
  page.evaluate((ms) => (sessionStorage.skew = Number(sessionStorage.skew ?? 0) + ms), ms);

export const socketsOf = (page) => page.evaluate(() => window.sockets.length);

/** A browser test whose `another()` is a page in a profile of its own. */
export function liveTest(name, options, body = options) {
  const given = { viewport: PHONE, ...(body === options ? {} : options) };
  browserTest(name, given, async (tools) => {
    const others = [];
    const another = async () => {
      const other = await newPage(tools.context.browser(), given);
      others.push(other);
      await other.context.addInitScript(fitLevers);
      return other.page;
    };
    await tools.context.addInitScript(fitLevers);
    try {
      await body({ ...tools, another });
    } finally {
      for (const { context } of others) await context.close();
    }
    assert.deepEqual(
      others.flatMap(({ problems }) => problems),
      [],
    );
  });
}

/** Starts a live game from the dialog, and gives its invitation. */
export async function host(page, url, { name = 'Mamie', minutes = 0, side } = {}) {
  await page.goto(url);
  await app.userOf(page).does('new');
  await page.getByRole('radio', { name: 'Far away' }).check();
  await page.getByRole('radio', { name: 'Live' }).check();
  if (side) await page.getByRole('radio', { name: side }).check();
  await page.locator('[name=own]').fill(name);
  await page.getByLabel('Clock').selectOption(String(minutes));
  await app.userOf(page).does('start');
  return page.locator('[data-link*="#live"]').getAttribute('data-link');
}

export async function join(guest, invitation, hostsPage) {
  await guest.goto(invitation);
  for (const page of [guest, hostsPage]) await waitForPresence(page, 'here');
}

/** Types a move once it is that player's turn. */
export async function move(page, text) {
  await app.waitForStatus(page, 'Your move');
  const { length } = await app.movesListed(page);
  await app.userOf(page, 'keyboard').squares(...text.split(/[-x]/));
  await app.waitForPly(page, length + 1);
}

/** Plays moves in turn, and waits until both boards have them. */
export async function play(pages, text) {
  const { length } = await app.movesListed(pages[0]);
  const moves = text.split(' ');
  for (const [at, one] of moves.entries()) await move(pages[at % 2], one);
  for (const page of pages) await app.waitForPly(page, length + moves.length);
}

export async function secondsOf(page, side) {
  const dial = await page.locator(`[data-side=${side}] .clock`).textContent();
  return dial.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}
