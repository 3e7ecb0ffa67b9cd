// What the relay sees of a game: two topics and sealed bytes, all derived from the invitation's secret.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_BYTES = 32;
const TOPIC_BYTES = 16;
const NONCE_BYTES = 24;
/** Notes are padded, so that their size gives away no name and no move. */
const BLOCK = 256;

/** Each game has its own, a rematch too, so that nothing of one can be taken for the other's. */
export class Room {
  #key;
  #name;

  /**
   * @param {string} secret
   * @param {number} serial
   */
  constructor(secret, serial) {
    const info = `damier live 1 ${serial}`;
    const derived = hkdf(sha256, secret, undefined, info, KEY_BYTES + TOPIC_BYTES);
    this.#key = derived.subarray(0, KEY_BYTES);
    this.#name = bytesToHex(derived.subarray(KEY_BYTES));
  }

  /** @param {boolean} ofHost */
  topic(ofHost) {
    return `damier/${this.#name}/${ofHost ? 'host' : 'guest'}`;
  }

  /** @type {(topic: string, note: object) => Uint8Array} */
  seal(topic, note) {
    const [nonce, text] = [randomBytes(NONCE_BYTES), utf8ToBytes(JSON.stringify(note))];
    const padded = new Uint8Array(Math.ceil(text.length / BLOCK) * BLOCK).fill(0x20);
    padded.set(text);
    return concatBytes(nonce, this.#cipher(topic, nonce).encrypt(padded));
  }

  /** Undefined unless it was sealed here, for this topic, and is whole. @type {(topic: string, payload: Uint8Array) => any} */
  open(topic, payload) {
    try {
      const cipher = this.#cipher(topic, payload.subarray(0, NONCE_BYTES));
      return JSON.parse(new TextDecoder().decode(cipher.decrypt(payload.subarray(NONCE_BYTES))));
    } catch {
      return undefined;
    }
  }

  /** @type {(topic: string, nonce: Uint8Array) => ReturnType<typeof xchacha20poly1305>} */
  #cipher(topic, nonce) {
    return xchacha20poly1305(this.#key, nonce, utf8ToBytes(topic));
  }
}
