/**
 * @typedef {object} Route
 * @property {keyof typeof SECTIONS} section
 * @property {() => Promise<{ default: typeof import('./ui/screen.js').Screen }>} load
 * @property {boolean} [unlisted] reached from other screens only, so it has no tab
 */

/** The main navigation, in order, with its icons. */
export const SECTIONS = /** @type {const} */ ({
  play: 'board',
  learn: 'book',
  puzzle: 'puzzle',
  games: 'list',
  analyse: 'search',
  settings: 'settings',
});

/** Every screen, by its name in the address. A section opens on its first. @type {Record<string, Route>} */
export const ROUTES = {
  play: { section: 'play', load: () => import('./play/screen.js') },

  // Learning
  lessons: { section: 'learn', load: () => import('./lessons/screen.js') },
  rules: { section: 'learn', load: () => import('./rules/screen.js') },
  puzzles: { section: 'puzzle', load: () => import('./puzzles/screen.js') },

  // Games
  history: { section: 'games', load: () => import('./history/screen.js') },
  games: { section: 'games', load: () => import('./games/screen.js') },

  // Study
  analysis: { section: 'analyse', load: () => import('./analysis/screen.js') },
  editor: { section: 'analyse', load: () => import('./editor/screen.js') },
  review: { section: 'analyse', load: () => import('./review/screen.js'), unlisted: true },

  settings: { section: 'settings', load: () => import('./settings/screen.js') },
};
