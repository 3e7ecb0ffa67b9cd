import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { source } from '../../ci/web/bundle.js';
import { load } from '../../dist/damier.js';
import { readInParts } from '../../wasm/pdn.js';
import { collectionOf, EXTREMES } from '../support/pdn.js';

const damier = await load();

const clean = (input, file = '-', ...options) =>
  spawnSync(source('build/native/damier'), ['pdn', ...options, file], { input, encoding: 'utf8' });

const TEXT = '[White "Bœuf é"]\r\n1. 32–28 {€} 19-23 ½-½\r\n';
const WRITTEN = '[White "Bœuf é"]\n[Result "1-1"]\n[GameType "20"]\n\n1. 32-28 {€} 1... 19-23 *\n';
const WINDOWS = { œ: '\x9c', '–': '\x96', '€': '\x80' };
const FILES = {
  'UTF-8': Buffer.from(TEXT),
  'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
  'UTF-16LE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(),
  'Windows-1252': Buffer.from(
    TEXT.replace(/[œ–€]/g, (sign) => WINDOWS[sign]),
    'latin1',
  ),
};

for (const [encoding, bytes] of Object.entries(FILES)) {
  test(`the library and the command line read ${encoding} alike`, () => {
    const games = damier.readPdn(bytes);
    assert.deepEqual(games, damier.readPdn(TEXT));
    assert.equal(damier.call({ op: 'pdn.write', games }).text, WRITTEN);
    const { stdout, stderr, status } = clean(bytes);
    assert.deepEqual([stdout, status], [WRITTEN, 0]);
    assert.match(stderr, encoding.startsWith('UTF') ? /^$/ : /encoding is guessed to be/);
  });
}

test('readPdn takes a buffer, a view into one or any string, and names what it does not take', () => {
  const { buffer } = new TextEncoder().encode('xx32-28');
  assert.equal(damier.readPdn(new DataView(buffer, 2))[0].moves[0].text, '32-28');
  assert.equal(damier.readPdn(buffer.slice(2))[0].moves[0].text, '32-28');
  assert.equal(damier.readPdn('{\0\uD800} 32-28')[0].comment, '\uFFFD\uFFFD');
  assert.deepEqual(damier.readPdn(new Uint8Array()), []);
  assert.throws(() => damier.readPdn(null), { code: 'bad-request', message: /bytes/ });
});

test('the library and the command line read any encoding that is named', () => {
  const bytes = Buffer.from('[White "\xcf\xb8\xf2\xf0"] 32-28 19-23 28\xf519', 'latin1');
  const [{ tags, moves }] = damier.readPdn(bytes, { encoding: 'windows-1251' });
  assert.deepEqual([tags.White, moves.length], ['Пётр', 3]);
  assert.throws(() => damier.readPdn(bytes, { encoding: 'runes' }), { code: 'bad-request' });
  assert.match(clean(bytes, '-', '--encoding', 'windows-1251').stdout, /"Пётр"/);
});

const TITLED =
  '[Event "Первенство города по шашкам"]\n[White "Иванов, Пётр"]\n[Black "Смирнов, Олег"]\n\n1. 32-28 19-23 *';
const FRENCH =
  '[Event "Coupe d’été"]\n[White "Lefèvre, Zoé"]\n[Black "D’Hœur, René"]\n\n1. 32-28 19-23 *';
const ENGLISH =
  '[White "René"] {It is one of the best in the history of the nation, and the end of the match} *';

test('the library and the command line find an encoding that is not named', () => {
  for (const [encoding, text] of [
    ['windows-1251', TITLED],
    ['windows-1251', `[Date "1950"]\n[Site "?"]\n[Round "1"]\n[Result "1-1"]\n${TITLED}`],
    ['windows-1252', FRENCH],
    ['utf-8', '[White "Zoé"] 32-28 *'],
    ['utf-8', ENGLISH],
  ]) {
    const bytes = spawnSync('iconv', ['-f', 'utf-8', '-t', encoding], { input: text }).stdout;
    assert.deepEqual(damier.readPdn(bytes), damier.readPdn(text), encoding);
    assert.equal(clean(bytes).stdout, clean(text).stdout, encoding);
    assert.ok(clean(text).stdout.includes(text.split('"')[1]));
  }
});

test('the library and the command line say to unpack an archive', () => {
  const bytes = gzipSync('32-28');
  assert.throws(() => damier.readPdn(bytes), { code: 'bad-request', message: /unpack it/ });
  assert.match(clean(bytes).stderr, /unpack it/);
});

test('the library and the command line take the variant of games that name none', () => {
  const [game] = damier.readPdn('1. cd4 fg5 1-0', { variant: 'russian' });
  assert.deepEqual(
    [game.variant, game.result, game.moves],
    ['russian', '2-0', [{ text: 'c3-d4' }, { text: 'f6-g5' }]],
  );
  assert.equal(damier.readPdn(damier.game(game).pdn())[0].finalFen, game.finalFen);
  assert.match(
    clean('1. cd4 fg5', '-', '--variant', 'russian').stdout,
    /"25"\]\n\n1\. c3-d4 f6-g5/,
  );
  assert.match(clean('1. cd4 fg5').stderr, /fit the variant brazilian or russian/);
});

test('a game has 10,000 plies at most, variations included', () => {
  const [game] = damier.readPdn(`32-28 ${'(33-28 19-23) '.repeat(5000)}19-23`);
  assert.deepEqual(
    [game.moves[0].variations.length, game.problems.map(({ code }) => code)],
    [5000, ['too-long']],
  );
  assert.ok(damier.call({ op: 'pdn.write', games: [game] }).ok);
  game.moves.push('19-23');
  assert.equal(damier.call({ op: 'pdn.write', games: [game] }).error.code, 'too-large');
});

test('half a surrogate pair is replaced in any request, and a number must be finite', () => {
  const half = '😀'.slice(0, 1);
  assert.match(damier.game().pdn({ White: `\\${half}😀\\ud83d` }), /"\\\uFFFD😀\\ud83d"/);
  assert.equal(damier.call({ op: 'state', moves: [half] }).error.code, 'bad-move');
  for (const maxGames of [NaN, Infinity]) {
    const { error } = damier.call({ op: 'pdn.read', text: '', maxGames });
    assert.deepEqual([error.code, /maxGames/.test(error.message)], ['bad-request', true]);
  }
});

test('the command line places each problem, keeps the rest, and fails on an error', () => {
  const wrong = clean('Title\n1. 32-28 19-25 *\n[GameType "27"] *\n[Round "3"] 33-28');
  assert.equal(wrong.status, 1);
  assert.match(
    wrong.stderr,
    /^-:1:1: warning: .*\n-:2:10: error: .*\n-:3:1: error: .*Canadian.*\n$/,
  );
  assert.deepEqual(wrong.stdout.match(/^1\. .*/gm), ['1. 32-28 *', '1. 33-28 *']);
  assert.equal(damier.readPdn(wrong.stdout).length, 2);
  assert.equal(clean('Title\n32-28').status, 0);
  for (const [file, cause] of [
    ['-', /empty/],
    ['none.pdn', /none.pdn: No such/],
    ['.', /directory/],
  ]) {
    const { status, stderr } = clean('', file);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

test('a game exports its position, its type and its result', () => {
  const game = damier.game('W:W12:B8');
  game.play('12x3');
  assert.equal(
    game.pdn({ White: 'White' }),
    '[White "White"]\n[Result "2-0"]\n[GameType "20"]\n[FEN "W:W12:B8"]\n\n1. 12x3 *\n',
  );
});

test('a game exports how the players ended it, or the result that it is given', () => {
  const game = damier.game();
  game.play('32-28');
  assert.equal(damier.readPdn(game.pdn())[0].result, '*');
  assert.equal(damier.readPdn(game.pdn({ Result: '1-0' }))[0].result, '2-0');
  game.end('counted');
  const [{ tags, result }] = damier.readPdn(game.pdn());
  assert.deepEqual(
    [tags.Termination, tags.TerminationDetails, result],
    ['normal', 'stop and count', '1-1'],
  );
});

test('captures that share their ends are written in full, and never guessed', () => {
  const game = damier.game('W:WK1:B7,13,19,20');
  assert.deepEqual(game.legal.map(({ text }) => text).sort(), ['1x18x9x25', '1x23x14x25']);
  game.play('1x9x25');
  assert.match(game.pdn(), /^1\. 1x18x9x25 \*$/m);
  assert.throws(
    () => damier.game('W:WK47:B14,19,29,31,42').play('47x36'),
    ({ code, candidates }) => code === 'ambiguous-move' && candidates.length === 2,
  );
});

test('a long text, which is read in parts, gives the same games and places as one call', () => {
  const faulty = '{😀} [Event "a"] 32-28 {\n[Event "b"]\n} 19-25 * Title 1. 33-28 2-0 ';
  const games = collectionOf(damier, 3).replaceAll('\n', '\r\n');
  for (const text of [
    (games + faulty.repeat(40)).repeat(40),
    faulty.replaceAll('\n', ' ').repeat(2000),
  ]) {
    const parts = [...readInParts(damier.call, text, {}, 5000)];
    const { games: whole } = damier.call({ op: 'pdn.read', text });
    assert.ok(parts.length > 10);
    assert.deepEqual(
      parts.flatMap((part) => part.games),
      whole,
    );
    assert.deepEqual(damier.readPdn(text), whole);
  }
});

test('`rest` is where to slice the text', () => {
  const text = '{😀} 32-28 * 33-28 *';
  const { rest } = damier.call({ op: 'pdn.read', text, maxGames: 1 });
  assert.equal(text.slice(rest), ' 33-28 *');
});

test('variations are read and written 64 deep, and no deeper', () => {
  const nested = (depth) => `32-28 ${'(33-28 '.repeat(depth)}${')'.repeat(depth)} 19-23`;
  const games = damier.readPdn(nested(64));
  assert.deepEqual(games[0].problems, []);
  assert.ok(damier.call({ op: 'pdn.write', games }).ok);
  const [deeper] = damier.readPdn(nested(65));
  assert.deepEqual([deeper.moves.length, deeper.problems[0].code], [2, 'too-deep']);
  const moves = [{ text: '34-29', variations: [games[0].moves] }];
  assert.equal(damier.call({ op: 'pdn.write', games: [{ moves }] }).error.code, 'too-large');
});

test('a line of 10,000 plies is read and written, and no longer one', () => {
  const [game] = damier.readPdn(`W:WK47:BK1\n${'47-42 1-6 42-47 6-1 '.repeat(2500)}47-42`);
  assert.deepEqual([game.moves.length, game.problems[0].code], [10_000, 'too-long']);
  assert.ok(damier.call({ op: 'pdn.write', games: [game] }).ok);
  game.moves.push('47-42');
  assert.equal(damier.call({ op: 'pdn.write', games: [game] }).error.code, 'too-large');
});

test('the main line goes on after brackets that are far too deep', () => {
  const [game] = damier.readPdn(`32-28 ${'('.repeat(1e5)}33-28${')'.repeat(1e5)} 19-23`);
  assert.deepEqual([game.moves.length, game.problems[0].code], [2, 'too-deep']);
});

// In a time that grew as the square of the size, each would take minutes: tests/bench/pdn.js measures.
for (const [name, [make, codes]] of Object.entries(EXTREMES)) {
  test(`a huge text of ${name} gets its few problems`, () => {
    const [{ problems }] = damier.readPdn(make(500_000));
    assert.deepEqual([...new Set(problems.map(({ code }) => code))], codes);
    assert.ok(problems.length <= 102);
  });
}
