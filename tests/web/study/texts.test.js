// What study screens read and write: links, snippets and typed squares.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { load } from '../../../wasm/damier.js';
import { readSquares, writeSquares } from '../../../web/app/parts/position/squares.js';
import { gameLink, positionLink, readLink } from '../../../web/app/links/game.js';
import { iframeSnippet, isPublic, snippet } from '../../../web/app/parts/share/snippet.js';
import { readFen } from '../../../web/board/fen.js';
import { cataloguesOf } from '../../support/words.js';

const damier = await load();
const follow = (link) => readLink(damier, new URLSearchParams(link.split('?')[1]));
const packed = (text) => `#analysis?v=1&game=${deflateSync(text).toString('base64url')}`;

const PDN = '[White "Blancs é"] 1. 32-28 {Voilà <b>} 19-23 (1... 18-23 2. 33-29) *';

test('links of the first version open for good', async () => {
  assert.equal(
    positionLink('B:W28,K46:B19', 'black'),
    '#analysis?v=1&length=13&fen=B:W28,K46:B19&side=black',
  );
  assert.deepEqual(await follow('#analysis?fen=w:w31-32:bk5'), {
    game: { fen: 'W:W31,32:BK5' },
    place: [],
    side: 'white',
  });
  const { game, place, side } = await follow(
    '#analysis?v=1&length=103&game=eJyLDs_ILElVUHLKScxLLlY4vFIpVsFQT8HYSNfIQqE6LD8z5_ACBZsku1oFQ0tdI2MFDUM9PT0FQwsQ20hPwdhY18hSU0ELAAk7EvQ&at=1-1-1&side=black',
  );
  assert.deepEqual([game, place, side], [damier.readPdn(PDN)[0], [0, 1, 0], 'black']);
});

test('a game link carries the notes and the place, whatever a message adds to it', async () => {
  const link = await gameLink(PDN, [0, 1, 0], 'black');
  assert.match(link, /^#analysis\?v=1&length=\d+&game=[\w-]+&at=1-1-1&side=black$/);
  const expected = { game: damier.readPdn(PDN)[0], place: [0, 1, 0], side: 'black' };
  const wrapped = `${link.slice(0, 60)}%0D%0A${link.slice(60)}`;
  for (const received of [link, `${link}).`, `${link}&from=mail`, wrapped]) {
    assert.deepEqual(await follow(received), expected);
  }
});

test('a link cut anywhere in what it carries says so', async () => {
  for (const link of [positionLink('W:W28,31:B19,23', 'white'), await gameLink(PDN, [], 'white')]) {
    for (let end = '#analysis?v'.length; end < link.search(/&(at|side)=/); end++) {
      await assert.rejects(follow(link.slice(0, end)), { fault: 'cut' }, link.slice(0, end));
    }
  }
});

test('other faults of a link are named', async () => {
  const link = await gameLink(PDN, [], 'white');
  const changed = link.slice(0, 60) + (link[60] === 'A' ? 'B' : 'A') + link.slice(61);
  for (const [received, fault] of [
    [changed, 'damaged'],
    ['#analysis?game=é!', 'damaged'],
    [packed('1. 32-28 32-28'), 'damaged'],
    [packed(' '.repeat(5e6)), 'too-large'],
    [link.replace('v=1', 'v=2'), 'newer'],
    ['#analysis?fen=W:W3:B19', 'bad-fen'],
  ]) {
    await assert.rejects(follow(received), { fault }, received.slice(0, 80));
  }
  assert.equal((await follow(`${packed(PDN)}&at=99999999999999`)).place.length, 10_000);
});

test('a snippet escapes its text, and knows which sites others can reach', () => {
  const board = { mode: 'replay', orientation: 'black', text: '32-28 {</damier-board> &lt;}' };
  assert.equal(
    snippet(board, new URL('https://club.example/damier/index.html')),
    '<script src="https://club.example/damier/damier-embed.js"></script>\n' +
      '<damier-board mode="replay" orientation="black">32-28 {&lt;/damier-board&gt; &amp;lt;}</damier-board>',
  );
  for (const page of ['file:///games/damier.html', 'http://127.0.0.1:8000/', 'http://localhost/']) {
    assert.equal(isPublic(new URL(page)), false);
  }
  assert.match(snippet(board), /^<script src="damier-embed.js">/);

  const frame = iframeSnippet(board, undefined, { lang: 'nl', title: '"><b>' });
  const [, address] = /^<iframe src="embed\/frame.html#([^"<>]*)" title="&quot;&gt;&lt;b&gt;"/.exec(
    frame,
  );
  const sent = Object.fromEntries(new URLSearchParams(address.replaceAll('&amp;', '&')));
  assert.deepEqual(sent, { ...board, lang: 'nl' });
});

test('a snippet has no blank line, at which a CMS would cut it', () => {
  const text = '[White "A"]\n\n1. 32-28 {One\n\n\nTwo} *\n';
  assert.equal(
    snippet({ mode: 'replay', text }).split('replay">')[1],
    '\n[White "A"]\n1. 32-28 {One&#10;&#10;\nTwo} *\n</damier-board>',
  );
});

test('squares are read as people type them', () => {
  for (const [text, list] of [
    ['31, 32;33  34.', '31,32,33,34'],
    ['31 – 35 K46 d 47 48D 49', '31-35,K46,K47,K48,49'],
    ['pions : 28 et 32, dames : 4, 5', '28,32,K4,K5'],
    ['dam op 46, 31 32', 'K46,31,32'],
    ['K1-K3 31 d46', 'K1-3,31,K46'],
  ]) {
    assert.deepEqual(readSquares(text), { list }, text);
  }
  for (const [language, text] of [
    ['ru', 'простые: 28 и 32, дамки: 4, 5'],
    ['ru', '28 32 4Д 5д'],
    ['zh', '28、32、4王、5王'],
    ['de', 'Steine auf 28 und 32, Damen 4 5'],
    ['zh', '兵：28、32，王4，王5'],
  ]) {
    const { typed } = cataloguesOf(language).editor;
    assert.deepEqual(readSquares(text, typed), { list: '28,32,K4,K5' }, text);
  }
  assert.equal(readSquares('31 e4').stray, 'e');
  assert.equal(readSquares('31x22').stray, 'x');
  assert.equal(writeSquares(readFen('W:W31-35,38,39,K4:B7'), 'white', 'D'), '31-35 38 39 D4');
});
