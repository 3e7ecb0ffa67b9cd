import { html, nothing } from 'lit';
import { ROUTES, SECTIONS } from './routes.js';
import { icon, logo } from './ui/icons.js';
import { common } from './ui/words.js';

/** @param {string} name */
export const screenTitle = (name) =>
  /** @type {Record<string, string>} */ (common().screens)[name] ?? name;

/** @param {string | undefined} section */
const screensOf = (section) =>
  Object.entries(ROUTES)
    .filter(([, route]) => route.section === section && !route.unlisted)
    .map(([name]) => name);

/**
 * Following a link to the very same address would drop the game that was handed over.
 * @param {Event & { currentTarget: HTMLAnchorElement }} event
 */
function stay(event) {
  if (event.currentTarget.hash === (location.hash || '#play')) event.preventDefault();
}

/** @param {string} current the screen on show */
export function sections(current) {
  const names = /** @type {(keyof typeof SECTIONS)[]} */ (Object.keys(SECTIONS));
  return html`<nav class="sections" aria-label=${common().navigation}>
    <div class="brand">${logo}Damier</div>
    ${names.map((section) => {
      const [first] = screensOf(section);
      if (!first) return nothing;
      const here = ROUTES[current]?.section === section;
      return html`<a href="#${first}" aria-current=${here ? 'true' : nothing} @click=${stay}>
        ${icon(SECTIONS[section])}${common().sections[section]}
      </a>`;
    })}
  </nav>`;
}

/** The screens of the current section, when it has several. @param {string} current */
export function tabs(current) {
  const route = ROUTES[current];
  const names = screensOf(route?.section);
  if (route?.unlisted) names.push(current);
  if (!route || names.length < 2) return nothing;
  return html`<nav class="tabs" aria-label=${common().sections[route.section]}>
    ${names.map(
      (name) =>
        html`<a href="#${name}" aria-current=${name === current ? 'page' : nothing} @click=${stay}
          >${screenTitle(name)}</a
        >`,
    )}
  </nav>`;
}
