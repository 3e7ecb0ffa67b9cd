/** @import { Table } from '../../../table/table.js' */
/** @import { Lesson } from './course.js' */
/** @import { Exercise, Task } from './types.js' */
import { Drill } from '../../../table/drill.js';
import { t } from '../../ui/words.js';
import { ruleOf } from './names.js';
import { doneIn, markDone } from './progress.js';
import { ending } from './tasks/ending.js';
import { manners } from './tasks/manners.js';
import { place } from './tasks/place.js';
import { play } from './tasks/play.js';
import { question } from './tasks/question.js';
import { show } from './tasks/show.js';
import { stars } from './tasks/stars.js';

/** @type {Record<Exercise['kind'], (exercise: any, tutor: Tutor) => Task>} */
const TASKS = { ending, place, play, question, show, stars, table: manners };

const CHEERS = 5;

/** Takes a pupil through one lesson: sets each exercise, and says what came of each try. */
export class Tutor {
  index = 0;
  /** @type {'working' | 'solved' | 'finished'} */
  stage = 'working';
  /** @type {Task} */
  task = {};
  /** @type {{ tell: () => string, tone: 'info' | 'refusal' | 'success' } | null} */
  #feedback = null;
  #exercise = new AbortController();
  #onChange;

  /**
   * @param {Table} table
   * @param {Lesson} lesson
   * @param {() => void} onChange
   */
  constructor(table, lesson, onChange) {
    this.table = table;
    this.lesson = lesson;
    this.#onChange = onChange;
    this.drill = new Drill(table, (news) => this.#tellOfDrill(news));
    table.on('solved', () => this.win({ quietly: true }));
  }

  /** Aborted when the exercise is left. */
  get signal() {
    return this.#exercise.signal;
  }

  /** The words of the exercise; '' for those that it does without. @param {'ask' | 'note' | 'wrong' | `step${number}`} part */
  text(part) {
    const { id, shot, exercises } = this.lesson;
    const name = exercises[this.index].id;
    const own = t.optional(`course.${id}.exercises.${name}.${part}`);
    return own || (shot ? t.optional(`lessons.everyShot.${name}.${part}`) : '');
  }

  get ask() {
    return this.task.ask?.() ?? this.text('ask');
  }

  get message() {
    const own = this.#feedback && { text: this.#feedback.tell(), tone: this.#feedback.tone };
    return this.stage === 'working' ? (this.drill.message ?? own) : own;
  }

  /** Sets an exercise; by default the first one not yet done. */
  begin(index = Math.max(0, doneIn(this.lesson).indexOf(false))) {
    this.stop();
    this.#exercise = new AbortController();
    this.index = index;
    this.stage = 'working';
    this.#feedback = null;
    const exercise = this.lesson.exercises[index];
    const { board } = this.table;
    board.set({ marks: [], arrows: [], routes: [], orientation: 'white', onPress: undefined });
    this.task = TASKS[exercise.kind](exercise, this);
    board.announce(`${this.text('ask')} ${this.task.detail?.() ?? ''}`);
    this.#onChange();
  }

  next() {
    if (this.index + 1 < this.lesson.exercises.length) return this.begin(this.index + 1);
    const skipped = doneIn(this.lesson).indexOf(false);
    if (skipped >= 0) return this.begin(skipped);
    this.stage = 'finished';
    this.table.sound('crown');
    this.say(() => `${t('lessons.finished')} ${ruleOf(this.lesson)}`, 'success');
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
    this.say(() => `${praise()} ${this.text('note')}`.trim(), 'success');
  }

  /** @param {() => string} tell why the try was wrong */
  miss(tell) {
    this.table.sound('refusal');
    this.say(tell, 'refusal');
  }

  /** @type {(tell: (() => string) | null, tone?: 'info' | 'refusal' | 'success') => void} */
  say(tell, tone = 'info') {
    this.#feedback = tell && { tell, tone };
    if (this.stage === 'working' && this.table.message) this.table.say(null);
    if (tell) this.table.board.announce(tell());
    this.#onChange();
  }

  /**
   * Listens to the game until the exercise is left.
   * @type {(type: string, listener: (detail: any) => void) => void}
   */
  on(type, listener) {
    this.table.on(type, listener, this.signal);
  }

  /** @param {import('../../../table/drill.js').News} news */
  #tellOfDrill({ kind, move }) {
    if (kind === 'wrong') return this.text('wrong');
    if (kind === 'piece') return t('lessons.hints.piece', { square: move?.from });
    if (kind === 'move') return t('lessons.hints.move', { from: move?.from, to: move?.to });
    return kind === 'right' ? t('lessons.goOn') : '';
  }
}
