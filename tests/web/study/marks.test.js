// Rings and arrows, from the hand that draws them to the paper.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../dist/damier.js';
import { positionLink, readLink } from '../../../web/app/links/game.js';
import { COLOURS, describeMarks, isMark } from '../../../web/board/marks.js';
import * as marks from '../../../web/model/marks.js';
import { proseOf, reworded } from '../../../web/model/notes.js';
import { GameTree } from '../../../web/model/tree.js';
import { assertAccessible, browserTest, PHONE } from '../../support/browser.js';
import { randomFrom } from '../../support/random.js';
import { layoutFaults } from '../../support/layout.js';
import { wordsFor } from '../../support/words.js';
import * as app from '../app/page.js';
import { drawnOn, engineOff, paste, shared, waitForCurrent } from './page.js';

const damier = await load();
const treeOf = (pdn) => new GameTree(damier, damier.readPdn(pdn)[0]);

test('marks are read as lidraughts writes them, and as people type them', () => {
  const { mainLine } = treeOf(`{ Look } { [%csl R05,G22][%cal G3228] } 1. 32-28
    { a } { [%clk 0:01:00] [%CAL y2823, b1923 ] [%csl G51,X12,R5,G22,G22] } 19-23 2. {[%cal R2819]} 28x19`);
  assert.deepEqual(mainLine.map(marks.marksOf), [
    ['R05', 'G22', 'G3228'],
    ['Y2823', 'B1923', 'G22'],
    ['R2819'],
    [],
  ]);
  assert.deepEqual(describeMarks(['R05', 'G3228'], wordsFor('en')), [
    'Red ring on 5.',
    'Green arrow from 32 to 28.',
  ]);
});

test('whatever is drawn comes back from PDN, beside the words and the clock', () => {
  const random = randomFrom(18);
  const square = () => 1 + random(50);
  const tree = treeOf('1. 32-28 {[%clk 0:01:00] Words [#]} *');
  tree.goTo(tree.last);
  let drawn = [];
  for (let stroke = 0; stroke < 200; stroke++) {
    const from = square();
    const mark = marks.markOf(COLOURS[random(4)], from, random(2) ? from : square());
    drawn = marks.toggled(drawn, mark);
    marks.setMarks(tree, drawn);
    tree.annotate(tree.last, { comment: reworded(tree.last.comment, `Words ${stroke}`) });
    const { last } = treeOf(damier.call({ op: 'pdn.write', games: [tree.toJSON()] }).text);
    assert.deepEqual(marks.marksOf(last).sort(), [...drawn].sort());
    assert.equal(proseOf(last.comment), `Words ${stroke}`);
    assert.ok(last.comment.includes('[%clk 0:01:00]') && marks.asksForDiagram(last));
  }
  assert.deepEqual(marks.toggled(['G22', 'R2823'], 'G22'), ['R2823']);
  assert.deepEqual(marks.toggled(['G22', 'R2823'], 'B2823'), ['G22', 'B2823']);
  assert.equal(marks.withMarks('a', ['G3228', 'R05', 'G22']), 'a [%csl R05,G22][%cal G3228]');
});

test('nothing but marks is ever read from a comment', () => {
  const random = randomFrom(5);
  const bits = ['[%csl ', '[%cal ', ']', '[', ',', ' ', 'G', 'r', '0', '5', '28', '"<', '\n'];
  const found = Array.from({ length: 5000 }, () =>
    marks.marksIn(Array.from({ length: 30 }, () => bits[random(bits.length)]).join('')),
  ).flat();
  assert.ok(found.length > 0 && found.every((mark) => isMark(mark)));
});

test('the link of a position carries its marks', async () => {
  const link = positionLink('W:W28:B23', 'black', ['G2819', 'R23']);
  const { game } = await readLink(damier, new URLSearchParams(link.split('?')[1]));
  assert.deepEqual(marks.marksIn(game.comment), ['R23', 'G2819']);
});

async function centreOf(page, square) {
  const { x, y, width, height } = await app.square(page, square).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const GAME = `[White "<i>Alba</i>"] [Black "Nero"] [Event "Club"] [Result "0-2"]
  1. 32-28 18-23 2. 37-32? {A <b>trap</b>.} (2. 33-29 {Sound.} (2. 38-32) 23x32) 23-29 0-2`;

browserTest(
  'marks are drawn by mouse, keyboard and touch, kept with their move, and printed in a book',
  { hasTouch: true },
  async ({ page, context, server }) => {
    const user = app.userOf(page);
    await app.visit(page, server, engineOff, '#games');
    await paste(page, GAME);
    await user.does('analysis');
    await page.locator('screen-analysis [data-step=next]').click();
    await waitForCurrent(page, '32-28');

    for (const [square, action] of [
      [19, 'down'],
      [23, 'up'],
    ]) {
      await page.mouse.move(...Object.values(await centreOf(page, square)));
      await page.mouse[action]({ button: 'right' });
    }
    await app.square(page, 28).click({ button: 'right', modifiers: ['Shift'] });
    await app.waitForSpeech(page, 'Red ring on 28.');
    await app.square(page, 18).press('Shift+M');
    await app.square(page, 18).press('m');
    await app.square(page, 22).press('Enter');
    assert.deepEqual(await drawnOn(page), ['G1923', 'R1822', 'R28']);

    await page.setViewportSize(PHONE);
    await app.userOf(page, 'touch').does('pencil', 'ink-B');
    await app.square(page, 28).tap();
    const touches = await context.newCDPSession(page);
    for (const [type, square] of [['touchStart', 17], ['touchMove', 21], ['touchEnd']]) {
      const touchPoints = square ? [await centreOf(page, square)] : [];
      await touches.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await app.waitForSpeech(page, 'Blue arrow from 17 to 21.');
    assert.equal(await app.pieceOn(page, 17), 'b');
    assert.deepEqual(await layoutFaults(page, '.toolbar .tool, .drawing-help'), []);
    await assertAccessible(page);
    await user.does('pencil-down', 'undo');

    const drawn = ['B28', 'G1923', 'R1822'];
    await page.locator('[data-step=next]').click();
    assert.deepEqual(await drawnOn(page), []);
    await user.does('diagram');
    await page.reload();
    await page.locator('[data-step=previous]').click();
    await app.waitForSpeech(page, 'Blue ring on 28. Green arrow from 19 to 23.');
    assert.deepEqual(await drawnOn(page), drawn);
    assert.match(await shared(page, 'text'), /32-28\s+\{\[%csl\sB28\]\[%cal\sG1923,R1822\]\}/);
    await shared(page, 'image');
    const picture = await app.downloaded(page, () => user.does('svg'));
    assert.equal(picture.match(/data-mark=/g).length, drawn.length);
    await page.keyboard.press('Escape');

    await page.emulateMedia({ media: 'print' });
    const book = page.locator('.book');
    await book.locator('h2', { hasText: '<i>Alba</i> – Nero' }).waitFor();
    assert.equal(await page.locator('.stage').isVisible(), false);
    const blocks = await book.locator('.columns > :not(figure), figcaption').allInnerTexts();
    assert.deepEqual(
      blocks.map((text) => text.replaceAll('\u00a0', ' ')),
      [
        ...['1. 32-28', 'After 1. 32-28', '1… 18-23', 'After 1… 18-23', '2. 37-32?'],
        ...['A <b>trap</b>.', '2. 33-29 Sound. 2… 23x32', '2. 38-32', '2… 23-29', '0-2'],
      ],
    );
    assert.deepEqual(await drawnOn(book), drawn);
  },
);

browserTest('a game prints with its diagrams as soon as it is opened', async ({ page, server }) => {
  await app.visit(page, server, engineOff, '#games');
  await paste(page, '1. 32-28 {[%csl R28]} 18-23 *');
  await app.control(page, 'analysis').waitFor();
  await page.emulateMedia({ media: 'print' });
  await page.locator('.book figcaption', { hasText: '32-28' }).waitFor();
  assert.deepEqual(await drawnOn(page.locator('.book')), ['R28']);
});
