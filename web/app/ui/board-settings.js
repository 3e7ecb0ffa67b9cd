import { changeSettings, settings } from '../data/settings.js';
import { toggle } from './fields.js';
import { t } from './words.js';

/** The switches that a player wants within reach of the board too. */
export function boardSettings() {
  return /** @type {const} */ (['numbers', 'sound']).map((name) =>
    toggle({
      label: t(`common.${name}`),
      checked: settings()[name],
      onChange: (checked) => changeSettings({ [name]: checked }),
    }),
  );
}

/** For a screen that has the `family` catalogue. */
export const helperSetting = () =>
  toggle({
    label: t('family.helper.label'),
    hint: t('family.helper.about'),
    checked: settings().helper,
    onChange: (helper) => changeSettings({ helper }),
  });
