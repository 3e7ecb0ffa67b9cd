/** @import { Screen } from '../ui/screen.js' */
import { Board } from '../../board/board.js';
import { GameController } from '../../game/controller.js';
import { Sounds } from '../../game/sounds.js';
import { settings, watchSettings } from '../settings/settings.js';

/**
 * A board and its game, which follow the settings for as long as a screen is open.
 * @param {Screen} screen
 * @param {number} [pace]
 */
export function createDesk(screen, pace = 1) {
  const { damier, left } = screen;
  const board = new Board({ language: settings().language, pace });
  const sounds = new Sounds();
  const game = new GameController({ damier, board, sounds });
  const followSettings = () => {
    const { language, numbers, sound } = settings();
    game.setLanguage(language);
    board.set({ numbers });
    sounds.muted = !sound;
  };
  followSettings();
  watchSettings(followSettings, left);
  game.addEventListener('change', () => screen.requestUpdate());
  left.addEventListener('abort', () => game.dispose());
  return { damier, board, game, sounds };
}

/** @typedef {ReturnType<typeof createDesk>} Desk */

/** For `game.start`: nobody may move. */
export const LOCKED = /** @type {const} */ ({
  players: { white: 'script', black: 'script' },
  endless: true,
});

/**
 * Plays moves one after the other, slowly enough to follow.
 * @type {(game: GameController, moves: readonly string[], signal: AbortSignal) => Promise<void>}
 */
export async function demonstrate(game, moves, signal) {
  for (const move of moves) {
    await pause(game);
    if (signal.aborted) return;
    game.play(move);
  }
}

/** Waits until the last move has been seen. @type {(game: GameController, ms?: number) => Promise<void>} */
export async function pause(game, ms = 350) {
  await game.settled();
  await new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * A button that has done its work disappears: this hands its focus to an heir.
 * @param {Screen} screen
 * @param {() => { focus: () => void } | null | undefined} heir
 */
export function keepFocus(screen, heir) {
  /** @type {Element | null} */
  let focused = null;
  screen.addController({
    hostUpdate: () => void (focused = document.activeElement),
    hostUpdated: () => focused && !focused.isConnected && heir()?.focus(),
  });
}
