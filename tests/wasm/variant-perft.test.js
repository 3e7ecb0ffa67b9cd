import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../ci/web/bundle.js';
import { load } from '../../dist/damier.js';
import { run } from '../support/programs.js';
import { IS_FULL_RUN } from '../support/sample.js';

const MOST_LEAVES = IS_FULL_RUN ? Infinity : 2.5e7;

// Leaves from depth 1 on, and some of the moves. All but the last five rows are published by dctl,
// whose Italian positions are those of the Italian federation's rule book.
const CASES = [
  [
    'brazilian',
    'W:W21-32:B1-12',
    [
      7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022, 105491257, 511882477,
      2481546396,
    ],
  ],
  [
    'pool',
    'B:W21-32:B1-12',
    [
      7, 49, 302, 1469, 7482, 37986, 190146, 929896, 4570534, 22435955, 110833952, 544005148,
      2668385616,
    ],
  ],
  [
    'russian',
    'W:W21-32:B1-12',
    [
      7, 49, 302, 1469, 7482, 37986, 190146, 929899, 4570586, 22444032, 110917189, 544770444,
      2673979569,
    ],
  ],
  [
    'english',
    'B:W21-32:B1-12',
    [
      7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388617999,
      1766564893,
    ],
  ],
  [
    'spanish',
    'W:W1-12:B21-32',
    [
      7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866, 17743464, 81383200, 365728331,
      1637958247,
    ],
  ],
  [
    'italian',
    'W:W21-32:B1-12',
    [
      7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384, 81647058, 367911475,
      1655211086,
    ],
  ],
  [
    'frisian',
    'W:W31-50:B1-20',
    [9, 81, 658, 3874, 21265, 102431, 540126, 2825779, 15605069, 85817725, 491186430],
  ],
  ['italian', 'W:W30:B27', [1], '30x23'],
  ['italian', 'W:W31:B12,20,28', [1], '31x8'],
  ['italian', 'W:WK22:B18,19,27', [3], '22x13 22x15 22x31'],
  ['italian', 'W:WK27:B5,6,13,15,21,23', [1], '27x25'],
  ['italian', 'W:WK21,31:B10,18,27', [1], '31x6'],
  ['italian', 'W:WK23,31:B19,26,27', [1], '23x21'],
  ['italian', 'W:WK23:B19,K28', [1], '23x32'],
  ['italian', 'W:WK30:B10,12,18,K20,K26,27', [1], '30x5'],
  ['italian', 'W:WK31:B18,20,K27,K28', [2], '31x13 31x15'],
  ['italian', 'W:WK30:B10,K12,K18,20,K26,K27', [1], '30x5'],
  ['italian', 'W:W24:B20,28', [1], '24x15'],
  ['italian', 'W:WK24:B20,28', [2], '24x15 24x31'],
  ['frysk', 'W:W46-50:B1-5', [9, 81, 657, 5329, 41829, 328329, 2572197, 20147712, 157945922]],
  ['frisian', 'W:WK46,36:BK4,15', [10, 67, 495, 3538, 27053, 197923, 409773, 1309996]],
  ['frisian', 'W:W28,33,K47,K50:B13,18,19,K2,K9', [1, 7, 77, 503, 3337, 18511]],
  ['breakthrough', 'W:W12,14,28,33,40:B11,18,23,37,39', [2, 4, 4, 17, 109, 534, 3161, 14928]],
  ['losing', 'W:W31-50:B1-20', [9, 81, 658, 4265, 27117, 167140, 1049442]],
];

const damier = await load();

for (const [variant, fen, counts, moves] of CASES) {
  test(`perft natively and in WebAssembly: ${variant} ${fen}`, async () => {
    const expected = counts.filter((count) => count <= MOST_LEAVES);
    const requests = expected.map((_, i) => ({ op: 'perft', variant, fen, depth: i + 1 }));
    const input = requests.map((request) => JSON.stringify(request)).join('\n');
    const lines = (await run(source('build/native/damier'), ['json'], { input }))
      .trim()
      .split('\n');
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).nodes),
      expected,
    );
    assert.deepEqual(
      requests.map((request) => damier.call(request).nodes),
      expected,
    );
    const { legal } = damier.call({ op: 'state', variant, fen });
    if (moves) assert.equal(legal.map(({ text }) => text).join(' '), moves);
  });
}
