import { toggle } from '../ui/fields.js';
import { common } from '../ui/words.js';
import { changeSettings, settings } from './settings.js';

/** The switches that a player wants within reach of the board too. */
export function boardSettings() {
  return /** @type {const} */ (['numbers', 'sound']).map((name) =>
    toggle({
      label: common()[name],
      checked: settings()[name],
      onChange: (checked) => changeSettings({ [name]: checked }),
    }),
  );
}
