// Files as people have them: in archives, in older encodings, with dates in any form.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync, zipSync } from 'fflate';
import { formatDate, spansOf } from '../../web/model/dates.js';
import { tabOn, TOURNAMENT } from './support.js';

const bytes = (text) => new TextEncoder().encode(text);
const CYRILLIC =
  '[Event "Первенство города по шашкам"]\n[White "Иванов, Пётр"]\n[Black "Смирнов, Олег"]\n1. 32-28 *\n';
const inWindows1251 = (text) =>
  Uint8Array.from(text, (letter) =>
    letter === 'ё' ? 0xb8 : letter.charCodeAt(0) - (letter > '~' ? 0x350 : 0),
  );

test('a zip gives the games of its PDN files, each in its own encoding, and a gzip its own', async () => {
  const tab = await tabOn();
  const zip = zipSync({
    'club/a.pdn': bytes(TOURNAMENT),
    'club/b.PDN': [inWindows1251(CYRILLIC), { level: 0 }],
    'readme.txt': bytes('1. 31-26'),
    '__MACOSX/club/._a.pdn': new Uint8Array(9),
  });
  assert.equal((await tab.add(zip)).added, 6);
  assert.deepEqual([await tab.count({ q: 'смирнов' }), await tab.count({ q: 'Lefèvre' })], [1, 1]);
  assert.equal((await tab.add(gzipSync(bytes(TOURNAMENT)))).known, 5);
});

test('a large archive tells its progress, from before its first game', async () => {
  const games = Array.from(
    { length: 300 },
    (_, round) => `[Round "${round}"] {${'a '.repeat(4000)}} 32-28 *\n`,
  );
  const text = bytes(games.join(''));
  for (const packed of [gzipSync(text), zipSync({ 'a.pdn': [text, { level: 0 }] })]) {
    const steps = [];
    for await (const step of (await tabOn()).steps('add', [new Blob([packed])], { name: 'a' }))
      steps.push(step);
    const shares = steps.map(({ share }) => share);
    assert.ok(
      shares.every((share, at) => share > (shares[at - 1] ?? 0)),
      `${shares}`,
    );
    assert.equal(steps.filter(({ added }) => added === 0).length, 2);
    assert.deepEqual([steps.at(-1).share, steps.at(-1).added], [1, 300]);
  }
});

test('a damaged, nested or oversized archive is refused with its cause, and stores nothing', async () => {
  const tab = await tabOn();
  const games = bytes(TOURNAMENT);
  const stored = zipSync({ 'a.pdn': [games, { level: 0 }] });
  const gzip = gzipSync(games);
  const flipped = (file, at) => file.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const boasting = zipSync({ 'a.pdn': [games, { level: 0 }] });
  new DataView(boasting.buffer).setUint32(
    Buffer.from(boasting).indexOf('PK\x01\x02') + 24,
    3e8,
    true,
  );
  const tar = new Uint8Array(1024).fill(32, 0, 9);
  tar.set(bytes('ustar'), 257);
  for (const [code, files] of Object.entries({
    archiveDamaged: [
      flipped(stored, 60),
      stored.subarray(0, 300),
      flipped(gzip, gzip.length - 6),
      gzip.subarray(0, 99),
    ],
    archiveNested: [
      zipSync({ 'a.pdn': games, 'b.zip': stored }),
      zipSync({ 'a.pdn': gzip }),
      gzipSync(stored),
      gzipSync(tar),
    ],
    archiveEmpty: [zipSync({ 'photo.jpg': games }), zipSync({})],
    archiveTooLarge: [boasting],
  }))
    for (const file of files) await assert.rejects(tab.add(file), { code });
  assert.ok((await tab.add(zipSync({ 'a.pdn': bytes('Dear'), 'b.pdn': bytes('Anna') }))).refused);
  assert.deepEqual([await tab.count(), tab.library.collections], [0, []]);
});

test('the encoding is found wherever in a large file its first accent stands', async () => {
  const tab = await tabOn();
  const padding = `{${'1 2 3 '.repeat(100_000)}} 31-26 *\n`;
  assert.equal((await tab.add(inWindows1251(padding + CYRILLIC))).guessed, 'windows-1251');
  assert.equal(await tab.count({ q: 'иванов' }), 1);
  assert.equal((await tab.add(Buffer.from(`\uFEFF${TOURNAMENT}`, 'utf16le'))).added, 5);
});

test('an accent is read right where a large file is cut into parts', async () => {
  for (const encoding of ['utf8', 'latin1']) {
    for (const before of [2, 1, 0]) {
      const tab = await tabOn();
      const rest = 'é"] [Black "Émile Lefèvre à Liège, déjà"] 32-28 *';
      const start = '[White "Ren'.padStart((1 << 19) - before);
      await tab.add(Buffer.from(start + rest, encoding));
      assert.match(await tab.pdn(), /"René"/, `${encoding} ${before}`);
    }
  }
});

test('a game whose rules Damier lacks is listed as unread, and not played on our board', async () => {
  const tab = await tabOn();
  await tab.add('[GameType "27"] 1. 32-28 * [GameType "29"] 1. 11-15 * [White "A"] 1. 32-28 *');
  const { games } = await tab.ask('list', {}, 9);
  assert.deepEqual(
    games.map(({ unread }) => Boolean(unread)),
    [true, true, false],
  );
});

test('dates are understood as people write them', () => {
  const day = [[20090417, 20090417]];
  const days = [[20090417, 20090419]];
  for (const [spans, ...dates] of [
    [
      day,
      '2009.04.17',
      '17/04/2009',
      '4/17/2009',
      '17-4-2009',
      '20090417',
      '2009-04-17T14:30:00Z',
      '2009年4月17日',
    ],
    [
      day,
      '17 april 2009',
      'April 17th, 2009',
      'vendredi 17 avril 2009',
      '17. Apr. 2009',
      '17 de abril de 2009',
    ],
    [day, '17 kwietnia 2009 r.', '17 апреля 2009 г.'],
    [days, '17-19 april 2009', '17 t/m 19 april 2009', '2009.04.17-19', '17/04/2009 - 19/04/2009'],
    [[[20090428, 20090502]], '28 avril au 2 mai 2009'],
    [[[20070101, 20081231]], '2007/2008'],
    [[[19550101, 19561231]], '1955/56'],
    [[[20090201, 20090228]], '2009.02.??', 'février 2009'],
    [[[19500101, 19501231]], '1950.', '1950.??.??'],
    [[[20090403, 20090403]], '03-04-2009', '3.4.2009'],
    [
      [
        [20090403, 20090403],
        [20090304, 20090304],
      ],
      '3/4/2009',
    ],
    [[], '', '????.??.??', '3/4/05', '5 avrli 2009', '31/02/2009', 'spring'],
  ])
    for (const date of dates) assert.deepEqual(spansOf(date), spans, date);
});

test('a date shows in the language of the page, unless it has two meanings or none', () => {
  assert.deepEqual(
    ['17 april 2009', '2009.04.??', '1950.', '3/4/2009', 'soon'].map((date) =>
      formatDate(date, 'fr'),
    ),
    ['17 avr. 2009', 'avril 2009', '1950', '3/4/2009', 'soon'],
  );
});

test('the filter finds a game on each day that its date may mean, and on no other', async () => {
  const tab = await tabOn();
  const tags = [
    'Date "17 april 2009"',
    'Date "2007/2008"',
    'Date "3/4/2010"',
    'UTCDate "2011.05.06"',
    'Date "soon"',
  ];
  await tab.add(tags.map((tag) => `[${tag}] 32-28 *`).join('\n'));
  for (const [from, to, count] of [
    ['2009-01-01', '2009-12-31', 1],
    ['2009-06-01', '2009-12-31', 0],
    ['2008-06-01', '2008-06-01', 1],
    ['2021-01-01', '', 0],
    ['2010-03-04', '2010-03-04', 1],
    ['2010-04-03', '2010-04-03', 1],
    ['2010-03-05', '2010-04-02', 0],
    ['2011-05-06', '', 1],
    ['', '2030-01-01', 4],
  ])
    assert.equal(await tab.count({ from, to }), count, `${from} to ${to}`);
});
