// Puts a player's choice of board and pieces on the page. It is loaded only once there is one.
import { carvePieces } from '../../board/art.js';
import { BOARDS, knownIn, PIECES } from '../../board/looks.js';
import { settings } from '../data/settings.js';

export function applyLook() {
  const root = document.documentElement;
  const { light, dim, dark, frame } = BOARDS[knownIn(BOARDS, settings().board)];
  const { white, black, carving } = PIECES[knownIn(PIECES, settings().pieces)];
  const colours = { light: root.dataset.theme === 'dark' ? dim : light, dark, frame, white, black };
  for (const [name, colour] of Object.entries(colours)) {
    root.style.setProperty(`--damier-${name}`, colour);
    // For the pieces that stand outside a board.
    root.style.setProperty(`--_${name}`, colour);
  }
  carvePieces(carving);
}
