// Other people's game files, which stay out of the repository: DAMIER_PDN_SAMPLES names their folder.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from '../../dist/damier.js';

const folder = process.env.DAMIER_PDN_SAMPLES;
const options = { skip: !folder && 'DAMIER_PDN_SAMPLES is not set' };
const damier = await load();

const read = (...path) => damier.readPdn(readFileSync(join(folder, ...path)));
const problemsOf = (games) => games.flatMap(({ problems }) => problems);
const expected = () => Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'))));

test('every file gives the expected positions, without an error', options, () => {
  assert.ok(expected().length > 0);
  for (const [name, fens] of expected()) {
    const games = read(name);
    const found = games.filter(({ moves }) => moves.length > 0).map(({ finalFen }) => finalFen);
    assert.deepEqual(found, fens, name);
    assert.deepEqual(
      problemsOf(games).filter(({ severity }) => severity === 'error'),
      [],
      name,
    );
  }
});

test('every file reads the same once written', options, () => {
  for (const [name] of expected()) {
    const games = read(name);
    const written = damier.call({ op: 'pdn.write', games });
    assert.deepEqual(written.problems, [], name);
    const tidy = games.map((game) => ({
      ...game,
      tags: { ...game.tags, GameType: '20' },
      problems: [],
    }));
    assert.deepEqual(damier.readPdn(written.text), tidy, name);
  }
});

/** For each odd file: its games, the plies of its first, and the codes of its problems. */
const ODD = {
  'Cat.C1.pdn': [46, 7, ['illegal-move']],
  'alphanumeric.pdn': [1, 0, ['other-game']],
  'beginner.pdn': [58, 0, ['maybe-other-game', 'bad-fen']],
  'delfts.pdn': [2, 128, []],
  'fen.pdn': [3, 0, []],
  'gameterminator.pdn': [1, 1, []],
  'linecomment.pdn': [1, 2, []],
  'movestrength.pdn': [1, 3, []],
  'mrcd2000kval.pdn': [40, 0, ['other-game']],
  'nested_comment.pdn': [1, 3, ['nested-comment']],
  'string.pdn': [1, 1, []],
  'unicode.pdn': [1, 2, []],
  'variation.pdn': [1, 4, []],
};

test('every odd file gives its games, or names the cause', options, () => {
  for (const name of readdirSync(join(folder, 'odd'))) {
    const games = read('odd', name);
    const codes = [...new Set(problemsOf(games).map(({ code }) => code))];
    assert.deepEqual([games.length, games[0].moves.length, codes], ODD[name], name);
  }
});

const variants = process.env.DAMIER_PDN_VARIANT_SAMPLES;

test(
  'files of other variants give the expected positions, and read the same once written',
  { skip: !variants && 'DAMIER_PDN_VARIANT_SAMPLES is not set' },
  () => {
    const files = Object.entries(JSON.parse(readFileSync(join(variants, 'expected.json'))));
    assert.ok(files.length > 0);
    for (const [name, { variant, finals }] of files) {
      const bytes = readFileSync(join(variants, name));
      const games = damier.readPdn(bytes, { variant });
      const played = games.filter(({ moves }) => moves.length > 0);
      assert.deepEqual(
        played.map(({ finalFen }) => finalFen),
        finals,
        name,
      );
      assert.deepEqual(
        problemsOf(games).filter(({ severity }) => severity === 'error'),
        [],
        name,
      );
      const written = damier.call({ op: 'pdn.write', games });
      const tidy = (game) => ({ ...game, tags: { ...game.tags, GameType: '' }, problems: [] });
      assert.deepEqual(
        [damier.readPdn(written.text).map(tidy), written.problems],
        [games.map(tidy), []],
        name,
      );
      const unnamed = damier.readPdn(bytes).filter((_, index) => games[index].moves.length > 0);
      for (const { problems } of unnamed)
        assert.ok(
          problems.some(({ fits }) => fits?.includes(variant)),
          name,
        );
    }
  },
);
