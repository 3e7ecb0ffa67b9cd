import { unsafeCSS } from 'lit';
import { Screen } from '../../ui/screen.js';
import { LESSONS } from './course.js';
import styles from './lessons.css';
import { overview } from './overview.js';
import { progress } from './progress.js';
import { lessonView } from './view.js';

/** `#lessons?course=NAME` lists a course; `#lessons?id=NAME` is one lesson. */
export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(styles);

  /** @override */
  open() {
    progress.watch(() => this.requestUpdate(), this.left);
    const lesson = LESSONS.find(({ id }) => id === this.params.get('id'));
    this.view = lesson ? lessonView(this, lesson) : () => overview(this.params.get('course'));
    if (!lesson) this.keepPlace();
  }
}
