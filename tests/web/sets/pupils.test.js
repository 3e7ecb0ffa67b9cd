// A coach's table credits the right exercise to the right pupil.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keysOf } from '../../../web/app/data/homework.js';
import { checkOf } from '../../../web/app/data/ids.js';
import { see } from '../../archive/page.js';
import { assertAccessible, browserTest, newPage } from '../../support/browser.js';
import * as app from '../app/page.js';

const FEN = 'W:W28,45:B23';
const exercise = (prompt, lines = [['28x19']]) => ({
  ...{ fen: FEN, prompt, lines, source: '', game: { fen: FEN, moves: [] } },
  ...(lines[0] && { start: 0, opinion: { proposal: lines[0], gains: true, warnings: [] } }),
});

test('exercises that share a position keep a result each, in any order', () => {
  const [a, b] = [exercise('a'), exercise('b')];
  const keys = keysOf([a, b, a], () => false);
  assert.equal(new Set(keys).size, 3);
  const isUsed = (key) => keys.includes(key);
  assert.deepEqual(keysOf([b, a], isUsed), [keys[1], keys[0]]);
  assert.deepEqual(keysOf([b], isUsed), [keys[1]]);
  // A result from before the second was added is the first one's alone.
  assert.deepEqual(
    keysOf([a], () => false),
    [checkOf(FEN)],
  );
  assert.deepEqual(
    keysOf([a, b], (key) => key === checkOf(FEN)),
    [checkOf(FEN), keys[1]],
  );
});

browserTest(
  'results go to their exercise and their pupil',
  async ({ page, context, server, t }) => {
    const { page: home, context: other, problems } = await newPage(context.browser());
    t.after(() => other.close());
    const pupil = app.userOf(home, 'keyboard');
    const linkIn = async (tab) => {
      const link = await tab.locator('dialog textarea').inputValue();
      await tab.keyboard.press('Escape');
      return link;
    };
    const give = async (name) => {
      await home.locator('dialog input[name=text]').fill(name);
      await pupil.does('submit');
    };
    async function solve(number) {
      await home.locator(`[data-exercise="${number}"]`).click();
      await pupil.squares(28, 19);
      await app.control(home, 'restart').waitFor();
      await pupil.does('back');
    }
    async function sendAs(name) {
      await pupil.does('send');
      await give(name);
      return linkIn(home);
    }
    async function tableAfter(link) {
      await page.goto(link);
      await page.waitForURL(/table=/);
      await page.locator('.results tbody tr').first().waitFor();
      return page
        .locator('.results tbody tr')
        .evaluateAll((rows) =>
          rows.map((row) =>
            [
              row.querySelector('bdi').textContent,
              ...[...row.querySelectorAll('[data-outcome]')].map(({ dataset }) => dataset.outcome),
            ].join(' '),
          ),
        );
    }

    const exercises = [exercise('unfinished', []), exercise('first'), exercise('second')];
    await app.visit(
      page,
      server,
      { 'damier.set.s': app.stored({ title: 'Twins', updated: 1, exercises }) },
      '#sets?id=s',
    );
    const captions = await page.locator('.caption').allInnerTexts();
    assert.match(captions.join('|').replace(/\s+/g, ' '), /^No number yet.*\|No\. 1\|No\. 2$/);
    await app.userOf(page).does('send');
    const homework = await linkIn(page);

    await home.goto(homework);
    await solve(2);
    const first = await sendAs('Zoë');
    assert.deepEqual(await tableAfter(first), ['Zoë open solved']);
    assert.equal(await page.locator('.results th img').count(), 2);
    await assertAccessible(page);

    // With the clock set back, the homework deleted and the name typed otherwise, she is one pupil still.
    await home.clock.setFixedTime(Date.now() - 86_400_000);
    await pupil.does('remove-set', 'true');
    await home.goto(homework);
    await solve(1);
    assert.deepEqual(await tableAfter(await sendAs('zoë')), ['zoë solved open']);
    assert.deepEqual(await tableAfter(first), ['zoë solved open']);
    await see(page, 'The table has later results of Zoë');

    await pupil.does('send');
    await give('Tom');
    await pupil.does('other');
    await see(home, '0 of 2 solved');
    await solve(2);
    assert.deepEqual(await tableAfter(await sendAs('Tom')), ['Tom open solved', 'zoë solved open']);
    await pupil.does('another-pupil');
    await give('Ida');
    await see(home, '0 of 2 solved');
    assert.deepEqual(problems, []);
  },
);
