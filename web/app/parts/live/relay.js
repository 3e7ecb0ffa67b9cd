// A connection to an MQTT broker over WebSocket, which comes back by itself.
import { decode_varint, mqtt_pkt_ctx } from 'u8-mqtt-packet';
import MQTT_3_1_1 from 'u8-mqtt-packet/esm/codec_v4_client.js';

const codec = mqtt_pkt_ctx(4, MQTT_3_1_1);

/** A hidden tab's timers may run only once a minute. */
const KEEPALIVE_S = 90;
/** A phone that changes network is left with a socket that seems open, and only silence tells. */
const ANSWER_MS = 6000;
const DOUBT_MS = 1500;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
const MOST_BYTES = 2 ** 20;

/**
 * @typedef {object} Listener
 * @property {string[]} topics
 * @property {{ topic: string, payload: Uint8Array }} will what the broker says once the connection is gone
 * @property {(topic: string, payload: Uint8Array, stored: boolean) => void} hear `stored`: it was said earlier
 * @property {() => void} onChange the connection is made, or lost
 */

export class Relay {
  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** For the answer that is due or, without a socket, for the next try. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Since a connection last held. */
  failures = 0;
  /** @type {number | undefined} */
  connectedSince;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#connect();
  }

  /** It is lost if there is no connection. @type {(topic: string, payload: Uint8Array) => void} */
  publish(topic, payload) {
    if (this.connectedSince) this.#send('publish', { topic, payload, qos: 0, retain: true });
  }

  /** Finds out whether the connection still stands, or tries for one at once. @param {boolean} [inDoubt] the device has slept, or changed network */
  check(inDoubt) {
    if (!this.#socket) return this.#connect();
    if (!this.connectedSince) return;
    if (inDoubt) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#lose(), DOUBT_MS);
    }
    this.#send('pingreq', {});
  }

  /** Without a goodbye, so that the broker tells the will. */
  close() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = this.#timer = this.connectedSince = undefined;
  }

  #connect() {
    this.close();
    /** @type {WebSocket} */
    let socket;
    try {
      socket = this.#socket = new WebSocket(this.#url, 'mqtt');
    } catch {
      // A page that came by HTTPS may not use ws:.
      return queueMicrotask(() => this.#lose());
    }
    const { will } = this.#listener;
    const client_id = `damier${Math.random().toString(36).slice(2)}`;
    const hello = { client_id, keep_alive: KEEPALIVE_S, flags: { clean_start: true }, will };
    let unread = new Uint8Array();
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.#send('connect', hello);
    socket.onclose = socket.onerror = () => socket === this.#socket && this.#lose();
    socket.onmessage = ({ data }) => {
      // A packet may come in several pieces, and the codec's own stream stalls after one that did.
      unread = Uint8Array.from([...unread, ...new Uint8Array(data)]);
      while (socket === this.#socket) {
        const [length, start] = decode_varint(unread, 1, NaN);
        if (length > MOST_BYTES || length < 0) return this.#lose();
        if (!(start + length <= unread.length)) return;
        const packet = codec.decode_pkt(unread[0], unread.subarray(start, start + length));
        unread = unread.subarray(start + length);
        this.#take(packet);
      }
    };
    this.#expectAnswer();
  }

  /** @param {any} [packet] */
  #take(packet) {
    const { topics } = this.#listener;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (packet?.type === 'publish') {
      this.#listener.hear(packet.topic, packet.payload, packet.retain);
    } else if (packet?.type === 'connack') {
      if (Number(packet.reason) === 0) this.#send('subscribe', { pkt_id: 1, topics });
      else this.#lose();
    } else if (packet?.type === 'suback') {
      if (packet.answers.some((/** @type {number} */ code) => code > 2)) return this.#lose();
      this.connectedSince = Date.now();
      this.#listener.onChange();
    }
  }

  /** @type {(type: string, packet: object) => void} */
  #send(type, packet) {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(codec.encode_pkt(type, packet));
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#timer ??= setTimeout(() => this.#lose(), ANSWER_MS);
  }

  #lose() {
    // A broker that takes the connection and then refuses its message must not be hammered.
    if (Date.now() - (this.connectedSince ?? Infinity) > ANSWER_MS) this.failures = 0;
    this.close();
    const pause = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(() => this.#connect(), pause * (1 + Math.random() / 2));
    this.#listener.onChange();
  }
}
