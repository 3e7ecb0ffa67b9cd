import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GRACE_MS, runningSide, timeLeft, timesOf } from '../../../web/app/data/live-games.js';
import { invitationLink, readInvitation } from '../../../web/app/links/invitation.js';
import { findLink } from '../../../web/app/links/envelope.js';
import { BEAT_MS } from '../../../web/app/parts/live/conversation.js';
import { Room } from '../../../web/app/parts/live/room.js';
import { SAYINGS } from '../../../web/table/exchange.js';
import { writerAfter } from '../../../web/table/messages.js';
import { randomFrom } from '../../support/random.js';
import { IS_FULL_RUN } from '../../support/sample.js';
import { Player, SECRET, settle } from './player.js';

const fixture = JSON.parse(readFileSync(new URL('invitation-1.json', import.meta.url), 'utf8'));
const read = (link) => readInvitation(findLink(link).params);

/** Two players who have met, and played some moves a second apart. */
function table(moves = '', options = {}) {
  const clock = { now: 1e12 };
  const both = { now: () => clock.now, ...options };
  const host = new Player({ host: true, side: 'white', name: 'Mamie', ...both });
  const guest = new Player({ host: false, side: 'black', name: 'Zoé', ...both });
  host.conversation.speak();
  settle(host, guest);
  for (const [at, move] of moves.split(' ').filter(Boolean).entries()) {
    clock.now += 1000;
    [host, guest][at % 2].write(move);
    settle(host, guest);
  }
  return { host, guest, clock };
}

test('an invitation of version 1 opens, is written as it was, and its notes are read', () => {
  const { serial, secret, relay, options } = fixture.invitation;
  assert.deepEqual(read(`Viens ! ${fixture.link}.`), fixture.invitation);
  const hosts = {
    options: { ...options, side: 'black' },
    link: { serial, live: { secret, relay } },
  };
  assert.ok(fixture.link.endsWith(invitationLink(hosts)));
  const guest = new Player({ ...options, host: false, serial, secret, name: 'Zoé' });
  guest.conversation.hear(fixture.topic, Buffer.from(fixture.note, 'base64'), true);
  assert.deepEqual(guest.messages, ['11-15']);
});

test('an invitation is never taken for the code of a game by link', () => {
  const options = { side: 'white', minutes: 0, increment: 0 };
  for (let serial = 0; serial < 62; serial++) {
    const live = { secret: SECRET, relay: 'wss://club.example/' };
    assert.equal(
      findLink(invitationLink({ options, link: { serial, live } }), 'friend').screen,
      'live',
    );
  }
});

test('an invitation that is cut or changed is refused', () => {
  const { link } = fixture;
  const start = link.indexOf('join=') + 5;
  for (let at = start; at < link.indexOf('&end'); at++) {
    assert.throws(() => read(link.slice(0, at)), { fault: 'cut' });
    const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    assert.throws(() => read(changed), { fault: 'damaged' });
  }
  assert.throws(() => read(link.replace('english', 'pool')), { fault: 'damaged' });
  assert.throws(() => read(link.replace('english', 'martian')), { fault: 'variant' });
  assert.throws(() => read(link.replace('v=2', 'v=3')), { fault: 'newer' });
  const live = { secret: SECRET, relay: 'https://club.example/' };
  const options = { side: 'white', minutes: 0, increment: 0 };
  assert.throws(() => read(invitationLink({ options, link: { serial: 1, live } })), {
    fault: 'damaged',
  });
});

test('what is forged, replayed, cut, of another game or against the rules changes nothing', () => {
  const { host, guest, clock } = table('32-28', { minutes: 5 });
  guest.conversation.speak();
  const early = guest.outbox.pop();
  guest.write('19-23');
  settle(host, guest);
  host.write('28x19');
  settle(host, guest);
  const [room, topic] = [new Room(SECRET, 7), guest.conversation.topics[0]];
  const sealed = (text, more, by = room, as = topic) => {
    const messages = text.split(' ');
    const spent = messages.map(() => 0);
    const note = {
      guest: 'token of Zoé',
      name: 'Zoé',
      messages,
      spent,
      at: clock.now,
      thinking: 0,
    };
    return by.seal(as, { ...note, ...more });
  };
  const [before, reply] = [structuredClone(host.game), '32-28 19-23 28x19 14x23'];
  const good = sealed(reply);
  const bad = {
    empty: new Uint8Array(),
    plain: Buffer.from(JSON.stringify({ messages: reply.split(' ') })),
    cut: good.subarray(0, -1),
    changed: good.map((byte, at) => (at === 40 ? byte ^ 1 : byte)),
    replayed: early[1],
    'another secret': sealed(reply, {}, new Room('f'.repeat(32), 7)),
    'another game': sealed(reply, {}, new Room(SECRET, 8)),
    'the other seat': sealed(reply, {}, room, host.conversation.topics[0]),
    'another guest': sealed(reply, { guest: 'token of Léo', name: 'Léo' }),
    'no guest': sealed(reply, { guest: undefined }),
    'a capture left out': sealed('32-28 19-23 28x19 20-25'),
    'no move': sealed('32-28 19-23 28x19 constructor'),
    'an answer to nothing': sealed('32-28 19-23 28x19 yes'),
    'a changed past': sealed('32-28 18-23 38-32 12-18'),
    'a move for the host': sealed(`${reply} resign`),
    'a claim before its time': sealed(`${reply} time`),
    'a claim in place of a move': sealed('32-28 19-23 time'),
    'a move after the flag': sealed(reply, { spent: [0, 0, 0, 300_000] }),
    'time that goes back': sealed(reply, { spent: [0, 0, 0, -5000] }),
    'no list': sealed(reply, { messages: 4 }),
    'no name': sealed(reply, { name: {} }),
    'no note': room.seal(topic, 5),
  };
  for (const [name, payload] of Object.entries(bad)) {
    host.conversation.hear(topic, payload, false);
    assert.deepEqual(host.game, before, name);
  }
  host.conversation.hear(topic, good, false);
  assert.equal(host.messages.join(' '), reply);
});

test('a game without a clock cannot be lost on time', () => {
  const { host, guest, clock } = table('32-28 19-23');
  clock.now += 1e9;
  guest.write('time');
  settle(host, guest);
  assert.deepEqual(host.messages, ['32-28', '19-23']);
});

test('of two guests who come at once, the first that the host hears plays', () => {
  const host = new Player({ host: true, side: 'white' });
  const guests = ['Zoé', 'Léo'].map((name) => new Player({ host: false, side: 'black', name }));
  host.conversation.speak();
  settle(host, ...guests);
  host.write('32-28');
  settle(host, ...guests);
  assert.equal(host.game.options.names.black, 'Zoé');
  assert.deepEqual(
    guests.map(({ game, messages }) => [Boolean(game.link.live.taken), messages]),
    [
      [false, ['32-28']],
      [true, []],
    ],
  );
});

test("a newcomer leaves the guest's note alone, even while the host is away", () => {
  const host = new Player({ host: true, side: 'black' });
  const [guest, third] = ['Zoé', 'Léo'].map(
    (name) => new Player({ host: false, side: 'white', name }),
  );
  host.conversation.speak();
  guest.conversation.hear(...host.outbox[0], true);
  for (const stored of [guest.outbox[0], host.outbox[0]]) third.conversation.hear(...stored, true);
  third.conversation.speak();
  assert.deepEqual([third.game.link.live.taken, third.outbox], [true, []]);
});

test('lag costs nobody, and a move earns its increment', () => {
  const { host, guest, clock } = table('32-28 18-23', { minutes: 1, increment: 2 });
  clock.now += 5000;
  host.write('38-32');
  clock.now += 20_000;
  assert.equal(runningSide(host.game), null);
  settle(host, guest);
  clock.now += 3000;
  for (const { game } of [host, guest]) {
    assert.equal(timeLeft(game, 'white', clock.now), 59_000);
    assert.equal(timeLeft(game, 'black', clock.now), 59_000);
  }
  clock.now += 59_000;
  guest.write('12-18');
  settle(host, guest);
  assert.deepEqual(host.state.end, { reason: 'time', by: 'black' });
});

test('a claim outranks a move that never arrived', () => {
  const { host, guest, clock } = table('32-28 18-23', { minutes: 1 });
  host.write('38-32');
  host.outbox.length = 0;
  clock.now += 60_000 + GRACE_MS;
  guest.write('time');
  settle(host, guest);
  for (const { state } of [host, guest])
    assert.deepEqual(state.end, { reason: 'time', by: 'white' });
});

test('of two claims, the earlier stands', () => {
  const { host, guest, clock } = table('32-28 18-23', { minutes: 1 });
  host.write('38-32');
  settle(host);
  clock.now += 60_000 + GRACE_MS;
  for (const player of [host, guest]) player.write('time');
  settle(host, guest);
  for (const { messages } of [host, guest]) assert.deepEqual(messages, ['32-28', '18-23', 'time']);
});

test('a device that has lost its last writes has them back from the relay', () => {
  const { host, guest } = table('32-28 18-23');
  const old = host.game;
  host.write('38-32');
  const [own] = host.outbox;
  settle(host, guest);
  guest.write('12-18');
  host.game = old;
  host.reload();
  for (const stored of [own, guest.outbox.at(-1)]) host.conversation.hear(...stored, true);
  assert.deepEqual(host.messages, guest.messages);
});

test('whatever is dropped, delayed or repeated, both sides agree in the end', () => {
  const endings = new Set();
  for (let seed = 1; seed <= (IS_FULL_RUN ? 500 : 40); seed++) {
    const below = randomFrom(seed * 7919);
    const pick = (list) => list[below(list.length)];
    const variant = pick([undefined, 'english', 'russian', 'frysk']);
    const terms = { variant, minutes: pick([0, 1, 3]), increment: pick([0, 2]) };
    let now = 1e12;
    // The two devices disagree about the time.
    const players = [true, false].map((host, seat) => {
      const side = (seat + seed) % 2 ? 'white' : 'black';
      return new Player({ ...terms, host, side, name: side, now: () => now + seat * 3_600_000 });
    });
    const [retained, everSaid, owed] = [new Map(), [], []];
    let flying = [];

    function act(player) {
      const { game, state, messages } = player;
      const side = runningSide(game);
      if (state.isOver) return;
      if (writerAfter(messages.length, variant) !== game.options.side) {
        if (side && timeLeft(game, side, player.now()) < -GRACE_MS) player.write('time');
        return;
      }
      const sayings = SAYINGS.filter((one) => state.allows(one) && (one !== 'resign' || !below(9)));
      player.write(state.asked || !below(8) ? pick(sayings) : pick(state.ply.state.legal).text);
      owed.push([messages.length, player.messages.at(-1)]);
    }

    function carry(isLossy) {
      for (const message of players.flatMap(({ outbox }) => outbox.splice(0))) {
        everSaid.push(message);
        if (isLossy && !below(5)) continue;
        retained.set(...message);
        for (const to of players)
          for (let copies = isLossy ? pick([0, 1, 1, 2]) : 1; copies > 0; copies--)
            flying.push({ to, message, due: now + (isLossy ? pick([0, 0, 500, 20_000]) : 0) });
      }
      const due = flying.filter((one) => one.due <= now);
      flying = flying.filter((one) => one.due > now);
      for (const { to, message } of due) to.conversation.hear(...message, false);
    }

    for (let step = 0; step < 150; step++) {
      const [player, chance] = [pick(players), below(100)];
      now += below(60) ? below(1500) : 100_000;
      if (chance < 55) act(player);
      else if (chance < 85) player.conversation.speak();
      else if (chance < 92 && everSaid.length > 0)
        player.conversation.hear(...pick(everSaid), false);
      else if (chance < 94) retained.clear();
      else {
        player.reload();
        for (const topic of player.conversation.topics)
          if (retained.has(topic)) player.conversation.hear(topic, retained.get(topic), true);
        player.conversation.speak();
      }
      carry(true);
    }
    for (let beat = 0; beat < 5; beat++) {
      now += BEAT_MS;
      for (const { conversation } of players) conversation.speak();
      carry(false);
    }

    const [host, guest] = players;
    const about = `seed ${seed}`;
    assert.deepEqual(host.messages, guest.messages, about);
    assert.deepEqual(timesOf(host.game), timesOf(guest.game), about);
    for (const { game, conversation } of players) {
      assert.deepEqual(game.options.names, { white: 'white', black: 'black' }, about);
      assert.ok(game.link.shared && conversation.otherIsHere, about);
    }
    // Only a claim takes the place of something that was written.
    for (const [at, message] of owed)
      assert.ok([message, 'time'].includes(host.messages[at]), about);
    endings.add(host.state.end?.reason ?? 'none');
  }
  for (const reason of ['none', 'time', 'agreed']) assert.ok(endings.has(reason), reason);
});
