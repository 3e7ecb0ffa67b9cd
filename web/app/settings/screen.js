import { html, nothing } from 'lit';
import { unwrap } from '../../../wasm/error.js';
import { INPUT_WORDS } from '../../board/narration.js';
import en from '../../i18n/en/settings.js';
import fr from '../../i18n/fr/settings.js';
import { LANGUAGES } from '../../i18n/language.js';
import nl from '../../i18n/nl/settings.js';
import { segmented } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { Screen } from '../ui/screen.js';
import { boardSettings } from './board-settings.js';
import { changeSettings, settings, THEMES, translate } from './settings.js';

const words = translate({ fr, en, nl });

/** Each in its own language, so that a user lost in another can find theirs. */
const LANGUAGE_NAMES = { fr: 'Français', en: 'English', nl: 'Nederlands' };

/** What the site has beside it, and the one-file application has not. */
const siteFiles = () =>
  html`<p>${words().oneFile}</p>
    <p class="row">
      <a class="button" href="damier.html" download>${icon('download')} damier.html</a>
      <a class="button quiet" href="licenses.txt" target="_blank">${words().licences}</a>
    </p>`;

export default class extends Screen {
  /** @override */
  render() {
    const t = words();
    return html`<div class="page">
      <h2>${t.display}</h2>
      <div class="card stack">
        ${segmented({
          legend: t.language,
          value: settings().language,
          options: LANGUAGES.map((value) => ({
            value,
            label: html`<span lang=${value}>${LANGUAGE_NAMES[value]}</span>`,
          })),
          onChange: (language) => changeSettings({ language }),
        })}
        ${segmented({
          legend: t.theme,
          value: settings().theme,
          options: THEMES.map((value) => ({ value, label: t.themes[value] })),
          onChange: (theme) => changeSettings({ theme }),
        })}
        <div>${boardSettings()}</div>
      </div>
      <h2>${t.keyboard}</h2>
      <p class="card">${translate(INPUT_WORDS)().keys}</p>
      <h2>${t.about}</h2>
      <div class="card stack">
        <p>${t.purpose}</p>
        <p>${t.privacy}</p>
        ${document.querySelector('meta[name=damier-version]') ? siteFiles() : nothing}
        <p class="muted">${t.version(unwrap(this.damier.call({ op: 'info' })).version)}</p>
      </div>
    </div>`;
  }
}
