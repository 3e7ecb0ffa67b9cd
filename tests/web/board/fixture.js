// A board with its controller, list and field, as the page and the element assemble them.
import { load } from '../../../wasm/damier.js';
import { Board } from '../../../web/board/board.js';
import { GameController } from '../../../web/game/controller.js';
import { MoveField } from '../../../web/game/move-field.js';
import { MoveList } from '../../../web/game/move-list.js';
import { Sounds } from '../../../web/game/sounds.js';

const damier = await load();
const board = new Board({ language: 'fr' });
// Searches wait for the test to answer them, so that it decides who comes first.
const searches = [];
const search = (request, { signal }) =>
  new Promise((resolve, reject) => searches.push({ request, signal, resolve, reject }));
const game = new GameController({ damier: { ...damier, search }, board, sounds: new Sounds() });
const events = [];
for (const type of ['move', 'gameover', 'refusal', 'fault']) {
  game.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
}
game.addEventListener('change', () => {
  document.querySelector('#message').textContent = game.message?.text ?? '';
});
document.querySelector('#board').append(board.element);
document.querySelector('#field').append(new MoveField(game).element);
document.querySelector('#moves').append(new MoveList(game).element);
game.start();
Object.assign(window, { damier, board, game, events, searches });
