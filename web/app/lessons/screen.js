import { html, nothing, unsafeCSS } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LESSON_PACE } from '../../board/board.js';
import { MoveField } from '../../game/move-field.js';
import { Screen } from '../ui/screen.js';
import { stage } from '../ui/stage.js';
import coachStyles from './coach.css';
import { LESSONS } from './course.js';
import { createDesk, keepFocus } from './desk.js';
import lessonStyles from './lessons.css';
import { overview } from './overview.js';
import { celebration, panel } from './panel.js';
import { progress } from './progress.js';
import { Tutor } from './tutor.js';

/** `#lessons` lists the course; `#lessons?id=NAME` is one lesson. */
export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(coachStyles + lessonStyles);

  /** @type {{ tutor: Tutor, field: MoveField } | undefined} */
  #lesson;

  /** @override */
  open() {
    progress.watch(() => this.requestUpdate(), this.left);
    const lesson = LESSONS.find(({ id }) => id === this.params.get('id'));
    if (!lesson) return;
    this.classList.add('coached');
    const desk = createDesk(this, LESSON_PACE);
    const tutor = new Tutor(desk, lesson, () => this.requestUpdate());
    this.#lesson = { tutor, field: new MoveField(desk.game) };
    this.left.addEventListener('abort', () => tutor.stop());
    keepFocus(this, () => {
      const wantsButton = tutor.stage !== 'working' || tutor.task.buttons;
      const first = /** @type {HTMLElement | null} */ (this.querySelector('.actions > *'));
      return wantsButton ? first : desk.board;
    });
    tutor.begin();
  }

  /** @override */
  render() {
    if (!this.#lesson) return overview();
    const { tutor, field } = this.#lesson;
    const { kind } = tutor.lesson.exercises[tutor.index];
    return stage({
      board: html`${tutor.desk.board.element}${tutor.stage === 'finished' ? guard([], celebration) : nothing}`,
      panel: html`${panel(tutor)}
        <div class="typed" ?hidden=${kind !== 'play' && kind !== 'stars'}>${field.element}</div>`,
    });
  }
}
