/** @import { Exercise as Judged, News } from '../../../table/drill.js' */
/** @import { TableEvent } from '../../../table/events.js' */
/** @import { ExercisePanel } from '../../parts/exercise-panel.js' */
/** @import { Lesson } from './course.js' */
/** @import { Controls, Exercise } from './types.js' */
import { t } from '../../ui/words.js';
import { manners } from './kinds/manners.js';
import { place } from './kinds/place.js';
import { ending, play } from './kinds/play.js';
import { question } from './kinds/question.js';
import { show } from './kinds/show.js';
import { stars } from './kinds/stars.js';
import { ruleOf } from './names.js';
import { doneIn, markDone } from './progress.js';

/** @type {Record<Exercise['kind'], (exercise: any, tutor: Tutor) => Controls>} */
const KINDS = { ending, place, play, question, show, stars, table: manners };

const CHEERS = 5;

/** Takes a pupil through one lesson: sets each exercise, and says what came of it. */
export class Tutor {
  index = 0;
  /** @type {'working' | 'solved' | 'finished'} */
  stage = 'working';
  /** @type {Controls} */
  controls = {};
  #exercise = new AbortController();

  /**
   * @param {ExercisePanel} panel
   * @param {Lesson} lesson
   */
  constructor({ table, drill }, lesson) {
    this.table = table;
    this.drill = drill;
    this.lesson = lesson;
  }

  /** Aborted when the exercise is left. */
  get signal() {
    return this.#exercise.signal;
  }

  /** The words of the lesson's variant. */
  get t() {
    return this.lesson.edition.words(t);
  }

  /** What only the board shows, for those who cannot see it. */
  get detail() {
    return `${this.table.board.describe('position')} ${this.controls.detail?.() ?? ''}`;
  }

  /** The words of the exercise; '' for those that it does without. @param {'ask' | 'note' | 'wrong' | `step${number}`} part */
  text(part) {
    const { id, shot, exercises } = this.lesson;
    const { id: name, says } = exercises[this.index];
    const own = this.t.optional(`course.${id}.exercises.${name}.${part}`, says);
    return own || (shot ? t.optional(`lessons.everyShot.${name}.${part}`) : '');
  }

  /** Sets an exercise; by default the first one not yet done. */
  begin(index = Math.max(0, doneIn(this.lesson).indexOf(false))) {
    this.stop();
    this.#exercise = new AbortController();
    this.index = index;
    this.stage = 'working';
    const exercise = this.lesson.exercises[index];
    const { board } = this.table;
    const orientation = this.lesson.edition.side;
    board.set({ marks: [], arrows: [], routes: [], orientation, onPress: undefined });
    this.controls = KINDS[exercise.kind](exercise, this);
    board.announce(`${this.text('ask')} ${this.detail}`);
  }

  /** Has a judge see to the exercise. @param {Judged} exercise */
  judge(exercise) {
    /** @param {News} news */
    const hear = (news) =>
      news.kind === 'solved' ? this.win({ quietly: true }) : exercise.hear?.(news);
    /** @param {News} news */
    const tell = (news) => {
      if (news.kind === 'move') return this.t('lessons.hints.move', { ...news.move });
      return news.kind === 'solved' ? '' : exercise.tell?.(news);
    };
    this.drill.start({ ...exercise, hear, tell });
  }

  next() {
    if (this.index + 1 < this.lesson.exercises.length) return this.begin(this.index + 1);
    const skipped = doneIn(this.lesson).indexOf(false);
    if (skipped >= 0) return this.begin(skipped);
    this.stage = 'finished';
    this.table.sound('crown');
    this.drill.say(() => `${t('lessons.finished')} ${ruleOf(this.lesson)}`, 'success');
  }

  stop() {
    this.#exercise.abort();
    this.drill.stop();
  }

  win({ quietly = false, cheer = true } = {}) {
    this.stage = 'solved';
    markDone(this.lesson, this.index);
    if (!quietly) this.table.sound('success');
    const turn = this.lesson.number + this.index;
    const praise = () => (cheer ? t(`lessons.cheers.${turn % CHEERS}`) : '');
    const note = () => (this.controls.belies?.() ? '' : this.text('note'));
    this.drill.say(() => `${praise()} ${note()}`.trim(), 'success');
  }

  /** @param {() => string} tell what was wrong */
  miss(tell) {
    this.table.sound('refusal');
    this.drill.say(tell, 'refusal');
  }

  /**
   * Listens to the game until the exercise is left.
   * @type {<Type extends TableEvent['type']>(type: Type, listener: (event: TableEvent & { type: Type }) => unknown) => void}
   */
  on(type, listener) {
    this.table.watch(
      (event) => event.type === type && listener(/** @type {any} */ (event)),
      this.signal,
    );
  }
}
