// The relay of live games: an MQTT broker over WebSocket that carries those and nothing else.
/** @import { Packet } from 'mqtt-packet' */
/** @import { IncomingMessage, Server } from 'node:http' */
/** @import { WebSocket } from 'ws' */
import Aedes from 'aedes';
import { parser } from 'mqtt-packet';
import { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';

export const RELAY_PATH = '/relay';

export const LIMITS = {
  /** Of one message. */
  bytes: 16_384,
  /** From one connection, which may send three times as many at once. */
  packetsASecond: 20,
  connections: 2000,
  games: 2000,
  /** When there is no room for a new game, one that has been silent for this long makes way. */
  silenceMs: 86_400_000,
};

const SEATS = ['host', 'guest'];
const TOPIC = /^damier\/[\da-f]{32}\/(host|guest)$/;
/** Room for what a packet has besides its message. */
const HEADER_BYTES = 256;
const LONGEST_KEEPALIVE_S = 300;

/** @type {(perSecond: number) => () => boolean} whether one more packet is within the rate */
function meter(perSecond) {
  const burst = 3 * perSecond;
  let [credit, then] = [burst, performance.now()];
  return () => {
    const now = performance.now();
    credit = Math.min(burst, credit + ((now - then) * perSecond) / 1000) - 1;
    then = now;
    return credit >= 0;
  };
}

/** A browser names the page that connects. Other programs can claim what they like. @param {IncomingMessage} request */
const isOwnOrigin = ({ headers: { origin, host } }) =>
  origin === undefined || origin.replace(/^https?:\/\//, '') === host;

/**
 * Makes a web server a relay too.
 * @param {Server} server
 * @param {{ limits?: Partial<typeof LIMITS>, admits?: (request: IncomingMessage) => boolean }} [options]
 * @returns {() => void} closes it
 */
export function openRelay(server, { limits: given, admits = () => true } = {}) {
  const limits = { ...LIMITS, ...given };
  const maxPayload = limits.bytes + HEADER_BYTES;
  const broker = new Aedes({ connectTimeout: 10_000 });
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  /** When each game was last written to, the oldest first. @type {Map<string, number>} */
  const games = new Map();

  /** @param {string} game */
  function hasRoomFor(game) {
    if (!games.delete(game) && games.size >= limits.games) {
      const [[oldest, heard]] = games;
      if (Date.now() - heard < limits.silenceMs) return false;
      games.delete(oldest);
      for (const seat of SEATS) {
        const empty = { payload: '', qos: /** @type {const} */ (0), retain: true, dup: false };
        broker.publish({ cmd: 'publish', topic: `${oldest}/${seat}`, ...empty }, () => {});
      }
    }
    games.set(game, Date.now());
    return true;
  }

  /** @param {{ topic: string, payload: Buffer | string, qos?: number }} message */
  const fits = ({ topic, payload, qos = 0 }) =>
    TOPIC.test(topic) && payload.length <= limits.bytes && qos < 2;

  /** Sessions and QoS 2 would have the broker keep things without bound. @type {(packet: Packet, topics: Set<string>) => boolean} */
  function allows(packet, topics) {
    switch (packet.cmd) {
      case 'connect': {
        const { clean, keepalive = 0, will } = packet;
        const expires = keepalive > 0 && keepalive <= LONGEST_KEEPALIVE_S;
        return clean === true && expires && (!will || (fits(will) && !will.retain));
      }
      case 'subscribe':
        return packet.subscriptions.every(
          ({ topic }) => TOPIC.test(topic) && topics.add(topic).size <= SEATS.length,
        );
      case 'publish':
        return fits(packet) && (!packet.retain || hasRoomFor(packet.topic.replace(/\/\w+$/, '')));
      default:
        return ['puback', 'pingreq', 'unsubscribe', 'disconnect'].includes(packet.cmd);
    }
  }

  /** Nothing reaches the broker before it has been checked here. @param {WebSocket} socket */
  function serve(socket) {
    const [gate, isInRate, topics] = [parser(), meter(limits.packetsASecond), new Set()];
    const stream = new Duplex({
      read() {},
      // The broker would hold up every game to wait for one client that does not read.
      writev(chunks, done) {
        if (socket.bufferedAmount > 4 * maxPayload) refuse();
        else socket.send(Buffer.concat(chunks.map(({ chunk }) => chunk)));
        done();
      },
      destroy: (error, done) => (socket.terminate(), done(error)),
    });
    const refuse = () => void stream.destroy();
    gate.on('packet', (packet) => (isInRate() && allows(packet, topics)) || refuse());
    gate.on('error', refuse);
    socket.on('error', refuse);
    socket.on('close', () => stream.push(null));
    socket.on('message', (/** @type {Buffer} */ bytes) => {
      if (stream.destroyed) return;
      // What is left is the start of a packet, which may claim any length.
      if (gate.parse(bytes) > maxPayload) refuse();
      // A copy: a retained message would keep alive all that was read with it.
      else if (!stream.destroyed) stream.push(new Uint8Array(bytes));
    });
    broker.handle(stream);
  }

  server.on('upgrade', (request, socket, head) => {
    const isWelcome = request.url === RELAY_PATH && isOwnOrigin(request) && admits(request);
    if (isWelcome && sockets.clients.size < limits.connections)
      return sockets.handleUpgrade(request, socket, head, serve);
    socket.on('error', () => {});
    const status = isWelcome ? '503 Service Unavailable' : '403 Forbidden';
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    broker.close();
  };
}
