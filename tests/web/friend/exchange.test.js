import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { fitName } from '../../../web/app/data/ids.js';
import { distantLink, readCode } from '../../../web/app/links/distant-game.js';
import { asSent } from '../../../web/app/data/distant-games.js';
import { rankedMoves } from '../../../web/model/packing.js';
import { GameTree } from '../../../web/model/tree.js';
import { compare, SAYINGS, DistantState, stateAfter } from '../../../web/table/exchange.js';
import { VARIANTS } from '../../../wasm/variants.js';
import { variantField } from '../../../web/board/geometry.js';
import { gameAfter, writerAfter } from '../../../web/table/messages.js';
import { readFileSync } from 'node:fs';

const released = JSON.parse(readFileSync(new URL('link-1.json', import.meta.url), 'utf8'));
const damier = await load();
const { root } = new GameTree(damier);
const NOBODY = { white: '', black: '' };
const codeOf = (messages, names = NOBODY) =>
  distantLink(damier, { serial: 2 ** 40 - 1, names, messages }).replace('#friend?g=', '');

let seed = 5;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (list) => list[below(list.length)];

/** Mostly a move; one time in `talk`, something else that is allowed. */
function anyMessage(standing, talk = 8) {
  const sayings = SAYINGS.filter(
    (one) => standing.allows(one) && (one !== 'resign' || below(9) === 0),
  );
  return standing.asked || below(talk) === 0 ? pick(sayings) : pick(rankedMoves(standing.ply));
}

test('a link of version 1 opens, and is written as it was', () => {
  assert.deepEqual(readCode(damier, released.link), released.letter);
  assert.ok(released.link.endsWith(distantLink(damier, released.letter)));
});

test('after 120 plies, with the longest names, a fragment has at most 300 characters', () => {
  const names = { white: '😀'.repeat(20), black: 'Ж'.repeat(20) };
  for (let games = 0; games < 10;) {
    const messages = [];
    for (
      let now = new DistantState(root);
      !now.isOver && messages.length < 120;
      now = now.after(messages.at(-1))
    ) {
      messages.push(pick(rankedMoves(now.ply)));
    }
    if (messages.length < 120) continue;
    games++;
    const code = codeOf(messages, names);
    assert.ok(`#friend?g=${code}`.length <= 300, `${code.length}`);
    assert.deepEqual(readCode(damier, code).messages, messages);
  }
  assert.equal(fitName(names.white), '😀'.repeat(10));
});

test('a code is found in what a messenger makes of it', () => {
  const code = codeOf(['32-28', '19-23']);
  const link = `https://club.example/2026/#friend?g=${code}`;
  const broken = `${link.slice(0, -9)}\r\n> ${link.slice(-9)}`;
  for (const text of [
    code,
    ` ${code}\n`,
    `${link}.`,
    `(${link})!`,
    `Your move: "${link}"… Love, 123456789012`,
    `\u200e${link}\u200f`,
    broken,
  ]) {
    assert.deepEqual(readCode(damier, text).messages, ['32-28', '19-23'], text);
  }
});

test('every cut and every changed character is refused, and so is a newer or endless code', () => {
  const code = codeOf(['32-28', '19-23', '28x19', '14x23', 'agreed']);
  for (let at = 0; at < code.length; at++) {
    assert.throws(() => readCode(damier, code.slice(0, at)), { fault: 'damaged' });
    for (const other of at > 0 ? 'a0Z-' : '') {
      if (other !== code[at])
        assert.throws(() => readCode(damier, code.slice(0, at) + other + code.slice(at + 1)), {
          fault: 'damaged',
        });
    }
  }
  assert.throws(() => readCode(damier, `#friend?g=3${code.slice(1)}`), { fault: 'newer' });
  assert.throws(() => readCode(damier, '1'.repeat(20_001)), { fault: 'too-large' });
});

test('any digits with a right check are a legal game or a damaged code', () => {
  const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  const seen = new Set();
  for (let round = 0; round < 400; round++) {
    const text = `1${Array.from({ length: 3 + below(100) }, () => pick(digits)).join('')}`;
    let hash =
      [...text].reduce((sum, one) => Math.imul(sum ^ one.charCodeAt(0), 0x01000193), 0x811c9dc5) >>>
      0;
    const check = Array.from(
      { length: 6 },
      () => digits[[hash % 62, (hash = Math.floor(hash / 62))][0]],
    );
    try {
      stateAfter(root, readCode(damier, text + check.join('')).messages);
      seen.add('game');
    } catch (error) {
      seen.add(error.fault);
    }
  }
  assert.deepEqual([...seen].sort(), ['damaged', 'game']);
});

test('requests end the game, take a move back, or leave it as it was', () => {
  const after = (text) => stateAfter(root, text.split(' '));
  const start = '32-28 19-23 28x19 14x23';
  assert.deepEqual(after(`${start} takeBack yes`).ply.game.moves, ['32-28', '19-23']);
  assert.equal(after(`${start} takeBack no 31-27`).ply.index, 5);
  assert.deepEqual(after(`${start} counted yes`).end, { reason: 'counted' });
  assert.deepEqual(after('32-28 resign').end, { reason: 'resigned', by: 'black' });
  for (const text of [
    'takeBack',
    'yes',
    'declared',
    'agreed 19-23',
    '32-28 19-23 counted',
    'resign resign',
    'constructor',
  ]) {
    assert.throws(() => after(text), /not allowed/, text);
  }
});

test('a link is compared with what is kept', () => {
  const kept = { side: 'white', messages: ['a', 'b', 'c', 'd', 'e'] };
  const verdicts = {
    abcdef: 'reply',
    abcde: 'own',
    abc: 'own',
    abcd: 'same',
    ab: 'old',
    '': 'old',
    abcX: 'twoReplies',
    aXcdef: 'rewritten',
    abcdXf: 'rewritten',
    abcdefgh: 'bothSides',
  };
  for (const [link, verdict] of Object.entries(verdicts))
    assert.equal(compare(kept, [...link]), verdict, link);
  const drafting = { side: 'white', messages: ['a', 'b'], draft: 'c' };
  assert.deepEqual(
    [compare(drafting, [...'abcd']), compare(drafting, [...'abXd'])],
    ['reply', 'bothSides'],
  );
});

test('links that come late, twice and out of order leave both sides with the same game', () => {
  const verdicts = new Set();
  for (let round = 0; round < 12; round++) {
    const [white, black] = ['white', 'black'].map((side) => ({ side, messages: [] }));
    const players = { white, black };
    const posted = [{ messages: [] }];
    const standings = new Map([['', new DistantState(root)]]);
    const standingOf = ({ messages }) => standings.get(String(messages));
    while (!standingOf(players.white).isOver || !standingOf(players.black).isOver) {
      const side = pick(['white', 'black']);
      const player = players[side];
      const standing = standingOf(player);
      if (writerAfter(player.messages.length) === side && !standing.isOver && below(2)) {
        const written = { ...player, draft: anyMessage(standing) };
        // Now and then a player thinks again before sending.
        players[side] = below(4) ? asSent(written) : written;
        if (players[side].draft) continue;
        standings.set(String(players[side].messages), standing.after(written.draft));
        posted.push(readCode(damier, codeOf(players[side].messages)));
      } else {
        const { messages } = below(2) ? posted.at(-1) : pick(posted);
        const verdict = compare(player, messages);
        verdicts.add(verdict);
        if (verdict === 'reply') players[side] = { side, messages };
        assert.ok(players[side].messages.length >= player.messages.length);
      }
    }
    assert.deepEqual(players.white.messages, players.black.messages);
    assert.deepEqual(players.white.messages, posted.at(-1).messages);
  }
  assert.deepEqual([...verdicts].sort(), ['old', 'own', 'reply', 'same']);
});

test('in every variant a code holds its game, and its variant, even without its address', () => {
  for (const variant of Object.keys(VARIANTS)) {
    const messages = [];
    let now = new DistantState(new GameTree(damier, { variant }).root);
    assert.equal(writerAfter(0, variant), now.ply.turn);
    while (!now.isOver && messages.length < 80) {
      messages.push(anyMessage(now));
      now = now.after(messages.at(-1));
    }
    const sent = { ...variantField(variant), serial: 3, names: NOBODY, messages };
    const link = distantLink(damier, sent);
    for (const text of [link, link.replace(/.*g=/, '')])
      assert.deepEqual(readCode(damier, text), sent);
    const { last, end } = new GameTree(damier, gameAfter(messages, variant));
    assert.deepEqual([last.fen, end], [now.ply.fen, now.end]);
  }
});
