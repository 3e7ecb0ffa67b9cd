// Large PDN texts, made on demand.

const DISTINCT_GAMES = 100;
const PLIES = 116;

/** `count` games of about 1 kB each: seeded legal moves, under tags that tell them apart. */
export function collectionOf(damier, count) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const bodies = [];
  while (bodies.length < Math.min(count, DISTINCT_GAMES)) {
    const moves = [];
    let state = damier.call({ op: 'state' });
    while (moves.length < PLIES && state.legal.length > 0) {
      moves.push(state.legal[below(state.legal.length)].text);
      state = damier.call({ op: 'state', fen: state.fen, moves: moves.slice(-1) });
    }
    if (moves.length < PLIES) continue;
    bodies.push(damier.call({ op: 'pdn.write', games: [{ moves }] }).text);
  }
  const game = (_, index) =>
    `[Event "Série ${index % 20}"]\n[Site "Club"]\n[Date "2024.01.01"]\n[Round "${index + 1}"]\n` +
    `[White "White ${index + 1}"]\n[Black "Black ${index % 97}"]\n${bodies[index % bodies.length]}`;
  return Array.from({ length: count }, game).join('\n');
}

const fill = (piece, bytes) => piece.repeat(Math.ceil(bytes / piece.length));
const numbered = (piece, bytes) =>
  Array.from({ length: bytes / piece(99_999).length }, (_, index) => piece(index)).join('');

const FORK = '/FEN "W:WK47:B1,14,19,29,31,42"/ 47x36 1-6 36-47 6-11 47-42 11-16 ';

/**
 * Texts of about `bytes` bytes that push one thing to the extreme, each with the codes of the
 * problems that its first game has, in order and without repeats.
 */
export const EXTREMES = {
  'one game of variations': [
    (bytes) => `32-28 ${fill('(33-28 19-23 28x19 14x23) ', bytes)}`,
    ['too-long'],
  ],
  'one line of moves': [
    (bytes) => `W:WK47:BK1\n${fill('47-42 1-6 42-47 6-1 ', bytes)}`,
    ['too-long'],
  ],
  'one comment': [(bytes) => `32-28 {${fill('words and\n', bytes)}}`, []],
  'comments on one move': [(bytes) => `32-28 ${fill('{a few words} ', bytes)}`, []],
  'marks on one move': [(bytes) => `32-28${fill('!? $10 ', bytes)}`, []],
  'one tag': [(bytes) => `[Event "${fill('a \\"b\\" [c] ', bytes)}"]`, []],
  'tags on one line': [(bytes) => numbered((index) => `[Tag${index} "x"]`, bytes), []],
  'tags without closing quotes': [
    (bytes) => `[Event "a"]${numbered((index) => `[Tag${index} "x]`, bytes)}`,
    ['damaged-tag', 'too-many-problems'],
  ],
  'opening brackets': [(bytes) => `32-28 ${fill('(', bytes)}`, ['unclosed-variation', 'too-deep']],
  'closing brackets': [
    (bytes) => `32-28 ${fill(') ', bytes)}`,
    ['unmatched-bracket', 'too-many-problems'],
  ],
  'opening braces': [(bytes) => `32-28 ${fill('{', bytes)}`, ['unclosed-comment']],
  'square brackets': [(bytes) => fill('[', bytes), ['not-pdn']],
  'unclosed commands': [(bytes) => fill('[%a ', bytes), ['not-pdn']],
  'move numbers': [(bytes) => `32-28 ${fill('1. ', bytes)}`, []],
  'ambiguous captures': [
    (bytes) => `32-28 ${fill(`(${FORK}) `, bytes)}`,
    ['ambiguous-move', 'too-many-problems', 'too-long'],
  ],
  'games with an unclosed comment': [
    (bytes) => fill('[Event "a"]\n1. 32-28 {oh 19-23 2. 28x19 14x23 *\n', bytes),
    ['unclosed-comment'],
  ],
  'games on one line': [
    (bytes) => fill('1. 32-28 19-23 2. 28x19 14x23 3. 37-37 * ', bytes),
    ['illegal-move'],
  ],
  'words between tags': [
    (bytes) => numbered((index) => `[Tag${index} "x"] and `, bytes),
    ['ignored-text', 'too-many-problems'],
  ],
  prose: [
    (bytes) => fill('On 10-12 May (room 3) * we met, 2-0 [see notes].\n', bytes),
    ['not-pdn'],
  ],
  'numbers without spaces': [(bytes) => `32-28 ${fill('3-\u00A0', bytes)}`, ['illegal-move']],
  'a result that the marks repeat': [
    (bytes) => `[Result "${fill('! ', bytes / 4)}x"] 32-28 ${fill('! ', bytes)}`,
    ['unknown-result'],
  ],
  'remarks that offer other moves': [
    (bytes) => `1. 32-28 ${fill('or 1... 17-21 2. 31-26 and 19-23 or (1... 20-25) ', bytes)}`,
    ['bare-comment'],
  ],
  'games among prose': [
    (bytes) => fill('A - B 2-0\n1. 32-28 19-23 2. 28x19 and so on\n', bytes),
    ['ignored-text', 'bare-comment'],
  ],
  'unclosed brackets in prose': [(bytes) => `32-28 ${fill('so (a ', bytes)}`, ['bare-comment']],
  'deep variations': [
    (bytes) => `32-28 ${'(33-28 '.repeat(63)}${fill('$1 ', bytes)}${')'.repeat(63)}`,
    [],
  ],
  'names of a side': [(bytes) => fill('Wit: 31, 32 en ', bytes), ['not-pdn']],
  digits: [(bytes) => fill('1', bytes), ['not-pdn']],
  spaces: [(bytes) => `32-28${fill(' \n', bytes)}19-23`, []],
};
