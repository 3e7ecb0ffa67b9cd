import { html } from 'lit';
import { relayUrl } from '../../data/live-games.js';
import { changeSettings, settings } from '../../data/settings.js';
import { warn } from '../../ui/notices.js';
import { t } from '../../ui/words.js';

/** @param {{ target: HTMLInputElement }} event */
function choose({ target }) {
  const text = target.value.trim();
  if (text && !relayUrl(text)) warn(t('settings.relay.bad'));
  else changeSettings({ relay: relayUrl(text) });
}

export const relayField = () =>
  html`<label class="field">
    <span>${t('settings.relay.label')}</span>
    <input
      name="relay"
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder="wss://"
      .value=${settings().relay ?? ''}
      @change=${choose}
    />
    <small class="muted">${t('settings.relay.hint')}</small>
  </label>`;
