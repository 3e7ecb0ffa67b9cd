import { gameList } from '../../parts/library/game-list.js';
import { Listing } from '../../parts/library/listing.js';
import { Screen } from '../../ui/screen.js';

export default class extends Screen {
  /** @override */
  view = gameList(this, new Listing(this));
}
