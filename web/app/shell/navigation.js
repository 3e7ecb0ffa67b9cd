import { html, nothing } from 'lit';
import { currentPlayer, players } from '../data/players.js';
import { variantButton } from '../parts/variant-button.js';
import { icon, logo } from '../ui/icons.js';
import { portrait } from '../ui/portrait.js';
import { t } from '../ui/words.js';

/**
 * @typedef {object} Route
 * @property {keyof typeof SECTIONS} section
 * @property {string[]} words its catalogues in web/i18n
 * @property {() => Promise<{ default: typeof import('../ui/screen.js').Screen }>} load
 * @property {boolean} [withoutPdn] it starts sooner, with a `damier` that reads and writes none, and knows no other variant
 * @property {boolean} [followsVariant] it shows the player's variant, and opens afresh for another
 * @property {boolean} [unlisted] reached from other screens only, so it has no tab
 * @typedef {Record<string, Route>} Routes
 */

/** The main navigation, in order, with its icons. */
const SECTIONS = /** @type {const} */ ({
  play: 'board',
  learn: 'book',
  puzzle: 'puzzle',
  games: 'list',
  analyse: 'search',
  settings: 'settings',
});

/** @param {string} name */
export const screenTitle = (name) => t(`common.screens.${name}`);

/** @type {(routes: Routes, section: string) => string[]} */
const screensOf = (routes, section) =>
  Object.keys(routes).filter((name) => routes[name].section === section && !routes[name].unlisted);

/**
 * Following a link to the very same address would drop the game that was handed over.
 * @param {Event & { currentTarget: HTMLAnchorElement }} event
 */
function stay(event) {
  if (event.currentTarget.hash === (location.hash || '#play')) event.preventDefault();
}

/** Where several people play, the way to their list shows who is at the page. @param {keyof typeof SECTIONS} section */
const signOf = (section) =>
  section === 'settings' && players().length > 1
    ? portrait(currentPlayer().picture)
    : icon(SECTIONS[section]);

/** @type {(routes: Routes, current: string) => unknown} `current`: the screen on show */
export function sections(routes, current) {
  const names = /** @type {(keyof typeof SECTIONS)[]} */ (Object.keys(SECTIONS));
  return html`<nav class="sections" aria-label=${t('common.navigation')}>
    <div class="brand">${logo}Damier</div>
    ${names.map((section) => {
      const [first] = screensOf(routes, section);
      const here = routes[current]?.section === section;
      return html`<a href="#${first}" aria-current=${here ? 'true' : nothing} @click=${stay}>
        ${signOf(section)}${t(`common.sections.${section}`)}
      </a>`;
    })}
  </nav>`;
}

/** The screens of the current section, when it has several. @type {(routes: Routes, current: string) => unknown} */
export function tabs(routes, current) {
  const route = routes[current];
  const names = screensOf(routes, route.section);
  if (route.unlisted) names.push(current);
  if (names.length < 2) return nothing;
  return html`<nav class="tabs" aria-label=${t(`common.sections.${route.section}`)}>
    ${names.map(
      (name) =>
        html`<a href="#${name}" aria-current=${name === current ? 'page' : nothing} @click=${stay}
          >${screenTitle(name)}</a
        >`,
    )}
    ${route.followsVariant && t.optional('variants.choose') ? variantButton('quiet') : nothing}
  </nav>`;
}
