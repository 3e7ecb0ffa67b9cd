import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { renderUnicodeCompact } from 'uqr';
import { LIMITS } from '../../../web/server/broker.js';
import { broker, damierServer, mqttClient, topicOf } from './relays.js';

/** What a newcomer to a topic is given first. */
async function firstOn(url, topic, then) {
  const client = await mqttClient(url);
  const heard = once(client, 'publish');
  await client.subscribe(topic);
  await then?.(client);
  const [{ payload, retain }] = await heard;
  client.socket.close();
  return [String(payload), retain];
}

test('the latest message of each side is kept, and a will is told', async (t) => {
  const url = await broker(t);
  const will = { topic: topicOf(1, 'guest'), payload: 'gone' };
  const writer = await mqttClient(url, { will });
  writer.publish(topicOf(1), 'one');
  writer.publish(topicOf(1), 'x'.repeat(LIMITS.bytes));
  assert.ok(await writer.stands());
  assert.deepEqual(await firstOn(url, topicOf(1)), ['x'.repeat(LIMITS.bytes), true]);
  assert.deepEqual(await firstOn(url, will.topic, () => writer.socket.close()), ['gone', false]);
});

test('whoever passes a limit is cut off, and the others play on', async (t) => {
  const url = await broker(t);
  const player = await mqttClient(url);
  player.publish(topicOf(1), 'kept');
  const offences = {
    'another topic': (client) => client.publish('chat', 'hello'),
    'a longer topic': (client) => client.publish(`${topicOf(1)}/more`, 'hello'),
    'a wildcard': (client) => client.subscribe('#'),
    'a wildcard for the game': (client) => client.subscribe('damier/+/host'),
    "the broker's own topics": (client) => client.subscribe('$SYS/broker/uptime'),
    'a third topic': (client) => client.subscribe(...[1, 2, 3].map((game) => topicOf(game))),
    'a large message': (client) => client.publish(topicOf(1), Buffer.alloc(LIMITS.bytes + 1)),
    'a huge one': (client) => client.publish(topicOf(1), Buffer.alloc(2 ** 20)),
    'a huge one in pieces': ({ socket }) => {
      socket.send(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f]));
      for (let piece = 0; piece < 20; piece++) socket.send(Buffer.alloc(1000));
    },
    'QoS 2': (client) => client.publish(topicOf(1), 'hello', { qos: 2, messageId: 1 }),
    'a flood': (client) => {
      for (let count = 0; count < 1000; count++) client.publish(topicOf(2), 'again');
    },
    'no MQTT': ({ socket }) => socket.send('GET / HTTP/1.1\r\n\r\n'.repeat(20)),
  };
  for (const [name, offend] of Object.entries(offences)) {
    const client = await mqttClient(url);
    offend(client);
    assert.equal(await client.stands(), false, name);
  }
  for (const hello of [
    { clean: false },
    { keepalive: 0 },
    { will: { topic: 'chat', payload: 'gone' } },
    { will: { topic: topicOf(1), payload: 'gone', retain: true } },
  ]) {
    assert.equal((await mqttClient(url, hello)).welcome, undefined, JSON.stringify(hello));
  }
  assert.ok(await player.stands());
  assert.deepEqual(await firstOn(url, topicOf(1)), ['kept', true]);
});

test('connections are counted, and must come from the page itself', async (t) => {
  const url = await broker(t, { connections: 2 });
  await assert.rejects(mqttClient(url, {}, { origin: 'https://other.example' }), /403/);
  await assert.rejects(mqttClient(url.replace('relay', 'other')), /403/);
  const own = await mqttClient(url, {}, { origin: `http://${new URL(url).host}` });
  await mqttClient(url);
  await assert.rejects(mqttClient(url), /503/);
  assert.ok(await own.stands());
});

test('a full broker refuses a new game, unless an old one has gone silent', async (t) => {
  for (const silenceMs of [LIMITS.silenceMs, 0]) {
    const url = await broker(t, { games: 2, silenceMs });
    const client = await mqttClient(url);
    for (const game of [1, 2, 1]) client.publish(topicOf(game), `game ${game}`);
    assert.ok(await client.stands());
    client.publish(topicOf(3), 'game 3');
    assert.equal(await client.stands(), silenceMs === 0);
    assert.deepEqual(await firstOn(url, topicOf(1)), ['game 1', true]);
    const probe = (reader) =>
      reader.stands().then(() => reader.publish(topicOf(2), 'none', { retain: false }));
    assert.equal(
      (await firstOn(url, topicOf(2), silenceMs ? undefined : probe))[0],
      silenceMs ? 'game 2' : 'none',
    );
  }
});

test('a client that stops reading is cut off, and holds nobody up', async (t) => {
  const url = await broker(t, { packetsASecond: 1e6 });
  const will = { topic: topicOf(1, 'guest'), payload: 'gone' };
  const [stuck, writer] = [await mqttClient(url, { will }), await mqttClient(url)];
  await stuck.subscribe(topicOf(1));
  await writer.subscribe(will.topic);
  stuck.socket.pause();
  let isGone = false;
  writer.once('publish', () => (isGone = true));
  while (!isGone) {
    writer.publish(topicOf(1), Buffer.alloc(LIMITS.bytes));
    assert.ok(await writer.stands());
  }
  stuck.socket.terminate();
});

test('the command names its relay, which on loopback answers to no other name', async (t) => {
  const server = await damierServer();
  t.after(server.stop);
  assert.deepEqual(await (await fetch(`${server.url}relay.json`)).json(), { url: server.relay });
  assert.equal((await mqttClient(server.relay)).welcome.returnCode, 0);
  const disguise = { origin: 'http://other.example', headers: { host: 'other.example' } };
  await assert.rejects(mqttClient(server.relay, {}, disguise), /403/);
  assert.equal(server.printed.trim().split('\n').length, 1);
});

test('with --host it prints the address and its QR code', async (t) => {
  const server = await damierServer('--host', '127.0.0.1');
  t.after(server.stop);
  assert.ok(server.printed.includes(renderUnicodeCompact(server.url, { border: 2 })));
  assert.equal((await mqttClient(server.relay)).welcome.returnCode, 0);
});
