/** @import { Display } from '../../table/display.js' */
/** @import { Screen } from './screen.js' */
import { stepByKey } from '../../widgets/keys.js';
import { Stepper } from '../../widgets/stepper.js';

/** Buttons that step through a game, as the arrow keys then do from anywhere on its screen. @type {(screen: Screen, display: Display) => Stepper} */
export function stepperFor({ left: signal }, display) {
  const stepper = new Stepper(display);
  /** @param {KeyboardEvent} key */
  const step = (key) => stepper.element.isConnected && stepByKey(display.tree, key);
  document.addEventListener('keydown', step, { signal });
  signal.addEventListener('abort', () => stepper.pause());
  return stepper;
}
