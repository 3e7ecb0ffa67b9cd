import { html } from 'lit';
import { settings } from '../data/settings.js';
import { icon } from '../ui/icons.js';
import { warn } from '../ui/notices.js';
import { variantName } from '../ui/variants.js';
import { t } from '../ui/words.js';

/** Until the choice is made: a second tap while it loads must not open another. @type {Promise<unknown> | undefined} */
let choosing;

const choose = () =>
  (choosing ??= import('./variant-choice.js')
    .then(({ chooseVariant }) => chooseVariant())
    .catch(() => warn(t('common.loadFailed')))
    .finally(() => (choosing = undefined)));

/** Names the player's variant, and leads to the choice of another. */
export function variantButton(kind = '') {
  const name = variantName(settings().variant);
  return html`<button
    type="button"
    class="button variant ${kind}"
    data-action="variant"
    aria-label=${t('variants.change', { name })}
    @click=${choose}
  >
    ${name}${icon('next')}
  </button>`;
}
