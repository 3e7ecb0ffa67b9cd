// The ids and names that stored records share with links.

/** Letters and digits alone, which no messenger takes for markup or for the end of a sentence. */
export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const CHECK_LENGTH = 6;
/** A game by link has a serial number below this. */
export const SERIALS = 2 ** 40;
export const NAME_BYTES = 40;

/** In base 62, the lowest digit first. @param {bigint} number */
export function spell(number) {
  let text = '';
  for (; number > 0n; number /= 62n) text += DIGITS[Number(number % 62n)];
  return text;
}

/** FNV-1a. @param {string} text */
export function checkOf(text) {
  let hash = 0x811c9dc5;
  for (const digit of text) hash = Math.imul(hash ^ digit.charCodeAt(0), 0x01000193);
  return spell(BigInt(hash >>> 0)).padEnd(CHECK_LENGTH, '0');
}

/** As much of a name as a link has room for, cut between characters. @param {string} name */
export function fitName(name) {
  const room = new Uint8Array(NAME_BYTES);
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ').trim();
  return new TextDecoder().decode(
    room.subarray(0, new TextEncoder().encodeInto(plain, room).written),
  );
}

export const randomDigits = (count = 6) => Math.random().toString(36).slice(2).slice(0, count);

/** Ids sort by date. */
export const newId = () => `${Date.now().toString(36)}-${randomDigits(4)}`;
