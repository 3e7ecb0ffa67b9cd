// Plays the side that moves first on the page with the mouse. It uses only what all our drivers share.
import { load } from '../../dist/damier.js';

/** Runs in the page: waits for the saved game to reach a ply, and for the board to be at rest. */
async function gameAtRest(plies) {
  const read = (key) => JSON.parse(localStorage.getItem(`damier.${key}`))?.data;
  for (;;) {
    const game = read(`game.${read('current')}`)?.game ?? { moves: [] };
    const over = /won|wins|Draw\b(?! in)/.test(document.querySelector('.status')?.textContent);
    const ready = /Your move/.test(document.querySelector('.status')?.textContent);
    if (over || (ready && game.moves.length >= plies)) return game;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Runs in the page: where some squares are, or else presses them itself. */
function centresOf({ path, press }) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? within(element.shadowRoot) : element,
    );
  const elements = within(document);
  return path.flatMap((square) => {
    const element = elements.find(({ dataset }) => dataset.square === String(square));
    if (press) return element.click() ?? [];
    const { x, y, width, height } = element.getBoundingClientRect();
    return [[x + width / 2, y + height / 2]];
  });
}

/** Plays the open game until it ends or has `plies` moves, and gives the core's last word on it. `quickly` spares the mouse. */
export async function playFirstSide(page, { variant, plies = Infinity, depth = 7, quickly } = {}) {
  const damier = await load();
  for (let reached = 0; ;) {
    const game = { variant, ...(await page.evaluate(gameAtRest, reached)) };
    const state = damier.call({ op: 'state', ...game, history: true });
    if (state.outcome || game.moves.length >= plies) return state;
    const { move } = await damier.search({ ...game, depth });
    for (const centre of await page.evaluate(centresOf, { path: move.path, press: quickly }))
      await page.mouse.click(...centre);
    reached = game.moves.length + 2;
  }
}
