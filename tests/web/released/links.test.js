// One envelope holds every kind of link, those of release 1.1 included.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { readCode } from '../../../web/app/links/distant-game.js';
import { compress, findLink, readEnvelope, writeLink } from '../../../web/app/links/envelope.js';
import * as game from '../../../web/app/links/game.js';
import * as sets from '../../../web/app/links/sets.js';
import { browserTest } from '../../support/browser.js';
import * as app from '../app/page.js';
import { engineOff, paste, waitForCurrent, waitForText } from '../study/page.js';
import { released } from './load.js';

const damier = await load();
const LINKS = released('links.json');

async function open(text) {
  const { screen, params } = findLink(text);
  if (screen === 'friend') return readCode(damier, text);
  return { analysis: game, sets }[screen].readLink(damier, params);
}

const without = ({ link: _, ...content }) => content;
const { exercises: tasks, ...set } = without(LINKS.set);
const CONTENTS = {
  position: {
    game: { fen: LINKS.position.fen, comment: '[%csl G28][%cal G1923]' },
    place: [],
    side: 'white',
  },
  game: { game: damier.readPdn(LINKS.game.pdn)[0], place: [0, 1], side: 'black' },
  distant: without(LINKS.distant),
  set: { homework: { ...set, tasks } },
  results: { report: without(LINKS.results) },
};

for (const [name, content] of Object.entries(CONTENTS)) {
  test(`the ${name} link of 1.1 opens, whatever mail has made of it`, async () => {
    const link = `https://club.example/2026/${LINKS[name].link}`;
    const quoted = (width) => `> ${link.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n> ')}`;
    for (const text of [
      link,
      `For you (${link}). See you at 8!`,
      ...[7, 29, 40].map(quoted),
      `${quoted(40)}\r\n\r\nLove, Mamie`,
      link.replaceAll('&', '&amp;'),
      `\u200e${link}\u200f`,
      `https://mail.example/out?url=${encodeURIComponent(link)}&data=05`,
      Buffer.from(`\ufeffÉlèves\r\n${link}`, 'utf16le').toString(),
    ])
      assert.deepEqual(await open(text), content, text);
  });
}

test('a set of version 1 ranks its moves by their text, and a new one by their squares', async () => {
  // 10-14 comes first by its text, and 9-13 by its squares.
  const board = `B${'.'.repeat(8)}bb${'.'.repeat(39)}w`;
  const payload = await compress(JSON.stringify(['a', '', 0, [[board, '', [0]]]]));
  const lineOf = async (link) => (await open(link)).homework.tasks[0].lines[0];
  assert.deepEqual(await lineOf(`#sets?v=1&set=${payload}`), ['10-14']);
  assert.deepEqual(await lineOf(writeLink('set', payload)), ['9-13']);
});

test('every kind carries its variant, and an unknown one is refused as that', async () => {
  for (const { link } of Object.values(LINKS)) {
    const { screen, params } = findLink(link);
    const { kind, payload } = readEnvelope(screen, params);
    const foreign = writeLink(kind, payload, { variant: 'martian' });
    await assert.rejects(open(foreign), { fault: 'variant', cause: 'martian' });
    // Release 1.1 knows no variant, and must take the link for a newer one.
    assert.match(foreign, /[?&](v=2&|g=2)/);
    assert.deepEqual(await open(link.replace('?', '?variant=international&')), await open(link));
  }
});

test('among several links, the one that is expected is taken', () => {
  const text = `${LINKS.position.link}\n${LINKS.distant.link}\n${LINKS.results.link}`;
  for (const screen of ['analysis', 'friend', 'sets'])
    assert.equal(findLink(text, screen).screen, screen);
});

browserTest('a link opens as what it is, wherever it is pasted', async ({ page, server }) => {
  const shows = {
    set: () => waitForText(page, 'h2', LINKS.set.title),
    results: () => waitForText(page, 'tbody', 'Noé'),
    game: () => waitForCurrent(page, '20-25'),
    position: () => app.waitForPiece(page, 46, 'W'),
    distant: () => app.waitForPly(page, 3),
  };
  const places = {
    '#friend?open': ['set', 'game'],
    '#sets': ['distant', 'position'],
    '#games': ['results', 'distant'],
  };
  for (const [address, names] of Object.entries(places)) {
    for (const name of names) {
      await app.visit(page, server, engineOff, address);
      await page.locator('textarea').fill(`Here: https://club.example/${LINKS[name].link}.`);
      await page.locator('[data-action=open], [data-action=read]').click();
      await shows[name]();
    }
  }

  await app.visit(page, server, engineOff, '#games');
  await paste(page, `1. 35-30 {See https://club.example/${LINKS.position.link}} *`);
  await waitForText(page, 'screen-games [data-node]', '35-30');

  for (const name of ['game', 'distant', 'set']) {
    await page.goto(server.url + LINKS[name].link.replace('?', '?variant=martian&'));
    await waitForText(
      page,
      `screen-${findLink(LINKS[name].link).screen} [role=alert]`,
      'kind of draughts',
    );
  }
});
