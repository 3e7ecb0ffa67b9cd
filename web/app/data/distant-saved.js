/** @import { DistantState } from '../../table/exchange.js' */
/** @import { LinkGame } from './distant-games.js' */
/** @import { SavedGame } from './games.js' */
import { FIRST_GAME } from './options.js';

/** A game by link, as any played game is saved. @type {(game: LinkGame, standing: DistantState) => SavedGame} */
export const savedGameOf = ({ started, side, names }, { ply, end }) => ({
  started,
  seed: 0,
  options: { ...FIRST_GAME, opponent: 'friend', side, names },
  game: { ...ply.game, end },
});
