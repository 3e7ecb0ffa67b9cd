import assert from 'node:assert/strict';
import { browserTest } from '../../support/browser.js';
import { boardAt, eventsOf, openHost } from './support.js';

/** What a CMS makes of paragraphs: the text of a board, its plies, and the text left on show. */
const ARTICLES = [
  ['[White “A”]<br>[Black “B”]|1. 32–28 19-23|2. 28×19 14×23 *</damier-board>|Fine.', 4, 'Fine.'],
  ['|1. 32-28 19-23</damier-board>', 2, ''],
  ['1. 32-28 {One thought.|Then another.|And a last} 19-23|2. 28x19</damier-board>', 3, ''],
  ['1. 32-28 19-23</damier-board>|2. 28x19 is then forced.', 2, '2. 28x19 is then forced.'],
  ['1. 32-28 19-23</damier-board>|1. 32-28 19-23', 2, '1. 32-28 19-23'],
  ['1. 32-28 19-23 *</damier-board>|2. 28x19', 2, '2. 28x19'],
  ['1. 32-28</damier-board>|<damier-board mode="replay">31-27</damier-board>', 1, ''],
];

browserTest(
  'moves that a CMS pushed out of the tag are taken back, and no others',
  async (tools) => {
    const article = (text) =>
      `<article><p><damier-board mode="replay">${text.replaceAll('|', '</p>\n<p>')}</p></article>`;
    const faulty = article('1. 32-28 19-23|2. 28-22</damier-board>');
    await openHost(tools, faulty + ARTICLES.map(([text]) => article(text)).join(''));
    for (const [index, [text, plies, shown]] of ARTICLES.entries()) {
      const host = tools.page.locator('article').nth(index + 1);
      const board = boardAt(host);
      await board.ready();
      assert.equal(await board.element.locator('[data-node]').count(), plies, text);
      assert.equal((await host.innerText()).trim(), shown, text);
    }
    const errors = await eventsOf(tools.page, 'error');
    assert.deepEqual(
      errors.map(({ board, code, line }) => [board, code, line]),
      [[0, 'illegal-move', 3]],
    );
  },
);

browserTest(
  'a fen may have curled quotes and spaces, and serves a table or a file',
  async (tools) => {
    tools.server.files['moves.pdn'] = '27-22 18x27';
    await openHost(
      tools,
      `<damier-board fen=&#8221;W:W27, 32:B17, K18&#8243; numbers></damier-board>
     <damier-board mode="replay" fen="W:W27:B18" src="moves.pdn"></damier-board>
     <damier-board mode="replay" fen="W:W27:B18"><table><tr><td>1.<td>27-22<td>18x27</table></damier-board>`,
    );
    assert.equal(await boardAt(tools.page).pieces(), '17b 18B 27w 32w');
    for (const board of [1, 2].map((index) => boardAt(tools.page, index))) {
      await board.ready();
      assert.equal(await board.element.locator('[data-node]').count(), 2);
    }
  },
);

browserTest('a tag left open says so', async (tools) => {
  await openHost(
    tools,
    `<div><damier-board fen="W:W28:B23"><p>A diagram</p></damier-board></div>
     <div><damier-board fen="W:W28:B23" /><p>The article</p><p>goes on.</p></div>`,
  );
  const errors = await eventsOf(tools.page, 'error');
  assert.deepEqual(
    errors.map(({ board, code }) => [board, code]),
    [[1, 'unclosed-tag']],
  );
});

browserTest('a large file shows its first game before the rest is read', async (tools) => {
  const { page, server } = tools;
  const game = (_, index) =>
    `[White "No ${index + 1}"]\n1. 32-28 {${'so '.repeat(99)}} 19-23 *\n\n`;
  server.files['games.pdn'] = Array.from({ length: 2050 }, game).join('');
  await openHost(tools, '<damier-board mode="replay"></damier-board>');
  const board = boardAt(page);
  const lastAtFirst = await board.element.evaluate(
    (element) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const last = element.shadowRoot.querySelector('option:last-of-type');
          if (last) resolve(last.textContent);
        }).observe(element.shadowRoot, { childList: true, subtree: true });
        element.setAttribute('src', 'games.pdn');
      }),
  );
  assert.match(lastAtFirst, /^(201–)?\d{3}\D/);

  const selector = board.element.getByRole('combobox');
  const chosen = () => selector.evaluate((select) => select.selectedOptions[0].text);
  await selector.selectOption({ label: '2001–2050…' });
  assert.equal(await chosen(), '2001. No 2001 – ?');
  assert.equal(await selector.locator('option').count(), 10 + 50);
  await selector.selectOption({ label: '201–400…' });
  assert.equal(await chosen(), '201. No 201 – ?');
});
