/** @import { Ply } from '../../wasm/ply.js' */
/** @import { Direction } from '../model/tree.js' */
/** @import { Display } from '../table/display.js' */
import { html, render } from 'lit/html.js';
import { widget } from '../board/markup.js';
import { CONTROL_STYLES, iconButton } from './controls.js';
import { stepByKey } from './keys.js';

const STYLES = `
div { display: flex; gap: 4px; }
button { flex: 1; min-width: 0; min-height: 40px; padding: 0; }
@media print { div { display: none; } }`;

const ICONS = {
  first: 'M6 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
};

const PAUSE_MS = 800;

/** The buttons that step through a game, by hand or by themselves. */
export class Stepper {
  /** @type {{ at: Ply } | null} the run of automatic play, and where it has led */
  #run = null;
  #display;
  #widget = widget('damier-steps', CONTROL_STYLES, STYLES);
  element = this.#widget.element;

  /** @param {Display} display */
  constructor(display) {
    this.#display = display;
    this.element.addEventListener('keydown', (event) => stepByKey(display.tree, event));
    for (const type of /** @type {const} */ (['change', 'edit']))
      display.on(type, () => this.#draw());
    this.#draw();
  }

  /**
   * Steps by itself, until the line ends or the reader steps in.
   * @param {Ply[]} line
   * @param {number} [pauseMs] on each position
   */
  async play(line, pauseMs = PAUSE_MS) {
    const { tree } = this.#display;
    const run = (this.#run = { at: tree.current });
    this.#draw();
    for (const ply of line) {
      tree.goTo((run.at = ply));
      if (ply !== line.at(-1)) await this.#display.linger(pauseMs);
      if (this.#run !== run) return;
    }
    this.pause();
  }

  pause() {
    this.#run = null;
    this.#draw();
  }

  #draw() {
    const { tree, board } = this.#display;
    if (this.#run?.at !== tree.current) this.#run = null;
    const t = board.words;
    /** @type {(step: keyof ICONS, enabled: unknown, onClick: () => unknown) => unknown} */
    const button = (step, enabled, onClick) =>
      iconButton({
        step,
        enabled,
        onClick,
        path: ICONS[step],
        label: t(`game.list.steps.${step}`),
      });
    /** @type {(step: Direction & keyof ICONS, enabled: unknown) => unknown} */
    const stepper = (step, enabled) =>
      button(step, enabled, () => tree.goTo(tree.goal(step) ?? tree.current));
    const [before, after] = [tree.goal('previous'), tree.goal('next')];
    const automatic = this.#run
      ? button('pause', true, () => this.pause())
      : button('play', after, () => this.play(tree.current.line().slice(1)));
    render(
      html`<div role="group" lang=${t.language} aria-label=${t('game.list.stepping')}>
        ${stepper('first', before)}${stepper('previous', before)}${automatic}${stepper('next', after)}${stepper('last', after)}
      </div>`,
      this.#widget.root,
    );
  }
}
