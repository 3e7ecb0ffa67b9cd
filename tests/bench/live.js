// Live play on loopback, through the package's own server. It fails if a target is missed.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium, newPage } from '../support/browser.js';
import { randomFrom } from '../support/random.js';
import * as app from '../web/app/page.js';
import { host, join } from '../web/live/page.js';
import { damier } from '../web/live/player.js';
import { damierServer, mqttClient, topicOf } from '../web/live/relays.js';

const [PLIES, GAMES, SECONDS] = [80, 500, 20];
/** A note after about 100 plies. */
const NOTE_BYTES = 1576;

const percentile = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1];

function hold(what, figure, unit, target = Infinity) {
  const verdict = target < Infinity ? `${figure <= target ? 'within' : 'OVER'} ${target}` : '';
  console.log(what.padEnd(44), `${figure.toFixed(1)} ${unit}`.padStart(10), ' ', verdict);
  if (!(figure <= target)) process.exitCode = 1;
}

/** Runs in the page: the time of the last key, and of the first frame that has each move. */
function stamp() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener('keydown', () => (window.pressed = now()), true);
  window.shown = [];
  const list = document.querySelector('.moves > *').shadowRoot;
  new MutationObserver(() => {
    const { length } = list.querySelectorAll('[data-ply]');
    requestAnimationFrame(() => (window.shown[length] ??= now()));
  }).observe(list, { childList: true, subtree: true });
}

async function betweenBoards({ url }) {
  const browser = await launchChromium();
  const pages = [(await newPage(browser)).page, (await newPage(browser)).page];
  await join(pages[1], await host(pages[0], url, { minutes: 10 }), pages[0]);
  for (const page of pages) await page.evaluate(stamp);
  const [game, below, times] = [damier.game(), randomFrom(11), []];
  for (let ply = 1; ply <= PLIES && game.legal.length > 0; ply++) {
    const [mover, other] = [pages[(ply + 1) % 2], pages[ply % 2]];
    const { text } = game.legal[below(game.legal.length)];
    game.play(text);
    await mover.locator('.typing input').fill(text);
    await mover.keyboard.press('Enter');
    // Waiting by the clock keeps the driver off the two cores meanwhile.
    await pause(250);
    await app.waitForPly(other, ply);
    const shown = await (await other.waitForFunction((ply) => window.shown[ply], ply)).jsonValue();
    times.push(shown - (await mover.evaluate(() => window.pressed)));
  }
  await browser.close();
  hold(`To the other board, median of ${times.length} moves`, percentile(times, 0.5), 'ms');
  hold('The slowest', percentile(times, 1), 'ms', 100);
}

/** As the page does, each side hears both topics and answers a move with its own note. */
async function underLoad({ relay, child }) {
  const [games, times] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    const topics = ['host', 'guest'].map((seat) => topicOf(game, seat));
    const seats = topics.map(async (own) => {
      const client = await mqttClient(relay, { will: { topic: own, payload: Buffer.alloc(296) } });
      await client.subscribe(...topics);
      const say = (time) => {
        const note = Buffer.alloc(NOTE_BYTES);
        note.writeDoubleLE(time);
        client.publish(own, note);
      };
      client.on('publish', ({ topic, payload }) => {
        const sent = payload.readDoubleLE();
        if (topic === own || !sent) return;
        times.push(performance.now() - sent);
        say(0);
      });
      return { client, say };
    });
    games.push(await Promise.all(seats));
  }
  const start = performance.now();
  await Promise.all(
    games.map(async (seats, game) => {
      for (let move = 0; move < SECONDS; move++) {
        await pause(start + (move + game / GAMES) * 1000 - performance.now());
        seats[move % 2].say(performance.now());
      }
    }),
  );
  await pause(1000);
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
  hold(`${GAMES} games: moves lost of ${GAMES * SECONDS}`, GAMES * SECONDS - times.length, '', 0);
  hold('Delivery, median', percentile(times, 0.5), 'ms');
  hold('99% within', percentile(times, 0.99), 'ms', 50);
  hold("The server's peak memory", (peak * 1024) / 1e6, 'MB', 200);
  for (const { client } of games.flat()) client.socket.terminate();
}

for (const measure of [betweenBoards, underLoad]) {
  const server = await damierServer();
  await measure(server).finally(server.stop);
}
