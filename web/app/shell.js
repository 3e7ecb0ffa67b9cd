import { html, nothing, render } from 'lit';
import { load } from '../../wasm/damier.js';
import { screenTitle, sections, tabs } from './navigation.js';
import { currentPlace, watchPlace } from './router.js';
import { ROUTES } from './routes.js';
import { followBrowser, settings, watchSettings } from './settings/settings.js';
import { watchFaults } from './storage/store.js';
import { button } from './ui/buttons.js';
import { dismissDialogs } from './ui/dialog.js';
import { icon } from './ui/icons.js';
import { notify, placeNotices } from './ui/notices.js';
import { common } from './ui/words.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** @type {ReturnType<typeof load> | undefined} */
let core;
let wanted = currentPlace();
/** @type {{ name: string, screen?: HTMLElement, failed?: boolean }} */
let shown = { name: wanted.name };

function applyTheme() {
  const { theme } = settings();
  const root = document.documentElement;
  root.dataset.theme = theme === 'auto' ? (prefersDark.matches ? 'dark' : 'light') : theme;
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
}

/** Trying again is a reload, since a browser remembers a module that failed to load. */
function failure() {
  const t = common();
  return html`<div class="empty" role="alert">
    ${icon('warning')}
    <p>${typeof WebAssembly === 'object' ? t.loadFailed : t.needsWebAssembly}</p>
    ${button({ label: t.retry, kind: 'primary', action: 'retry', onClick: () => location.reload() })}
  </div>`;
}

function draw() {
  const { name, screen, failed } = shown;
  document.documentElement.lang = settings().language;
  document.title = `${screenTitle(name)} · Damier`;
  render(
    html`<div class="shell">
      ${sections(name)}
      <main tabindex="-1">
        <h1 class="visually-hidden" tabindex="-1">${screenTitle(name)}</h1>
        ${tabs(name)} ${failed ? failure() : (screen ?? nothing)}
      </main>
    </div>`,
    document.body,
  );
}

/** @param {import('./router.js').Place} place */
async function createScreen(place) {
  core ??= load();
  const [damier, module] = await Promise.all([core, ROUTES[place.name]?.load()]);
  if (!module || place !== wanted) return undefined;
  const tag = `screen-${place.name}`;
  if (!customElements.get(tag)) customElements.define(tag, module.default);
  return new module.default({ damier, ...place });
}

async function openPlace() {
  const place = (wanted = currentPlace());
  dismissDialogs();
  const screen = await createScreen(place).catch((error) => {
    console.warn(error);
    core = undefined;
    return undefined;
  });
  if (place !== wanted) return;
  const first = !shown.screen && !shown.failed;
  const hadFocus = shown.screen?.contains(document.activeElement);
  // The old screen leaves, and saves, before the new one reads.
  shown = { name: place.name };
  draw();
  shown = { name: place.name, screen, failed: !screen };
  draw();
  // A screen reader learns of the new screen from its heading, and Tab goes on from there.
  if (!first && (hadFocus || !document.activeElement?.closest('.tabs'))) {
    document.querySelector('h1')?.focus();
  }
}

export function startShell() {
  followBrowser();
  watchSettings(applyTheme);
  watchSettings(draw);
  prefersDark.addEventListener('change', applyTheme);
  watchPlace(openPlace);
  applyTheme();
  draw();
  placeNotices();
  // Later, as a fault may be found in the very settings that choose the language.
  watchFaults((fault) =>
    queueMicrotask(() => notify(common().storage[fault], { kind: 'warning' })),
  );
  return openPlace();
}
