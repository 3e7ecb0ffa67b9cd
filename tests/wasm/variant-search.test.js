import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/damier.js';
import { run } from '../support/programs.js';

const damier = await load();
const { variants } = damier.call({ op: 'info' });

test('every variant gets the answers of the native program, whichever came before', async () => {
  const requests = [{ depth: 7 }, { level: 2, seed: 9 }, { level: 6.5, seed: 3, lines: 2 }].flatMap(
    (limits) => variants.map(({ name }) => ({ op: 'search', variant: name, ...limits })),
  );
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  const native = (await run('build/native/damier', ['json'], { input })).trim().split('\n');
  const replies = await Promise.all(requests.map((request) => damier.search(request)));
  assert.deepEqual(
    replies,
    native.map((line) => JSON.parse(line)),
  );
});

test('searches of different variants take turns in the order asked', async () => {
  const order = ['russian', 'international', 'losing', 'international'];
  const done = [];
  await Promise.all(
    order.map((variant, index) =>
      damier.search({ variant, nodes: index % 2 ? 1 : 200_000 }).then(() => done.push(variant)),
    ),
  );
  assert.deepEqual(done, order);
});

test('a search of a variant can be stopped, and the next one has its weights again', async () => {
  const request = { variant: 'english', depth: 8 };
  const before = await damier.search(request);
  const controller = new AbortController();
  const options = { signal: controller.signal, onInfo: () => controller.abort() };
  await assert.rejects(damier.search({ variant: 'frisian', timeMs: 3_600_000 }, options), {
    name: 'AbortError',
  });
  assert.deepEqual(await damier.search(request), before);
});

test('an unknown variant is refused', async () => {
  for (const variant of ['turkish', 'constructor', 7]) {
    await assert.rejects(damier.search({ variant }), { code: 'bad-request', message: /variant/ });
  }
});
