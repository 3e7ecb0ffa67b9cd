import { GameList } from '../../parts/library/game-list.js';
import { Screen } from '../../ui/screen.js';

export default class extends Screen {
  #list = new GameList(this, Object.fromEntries(this.params));

  /** @override */
  render() {
    return this.#list.render();
  }
}
