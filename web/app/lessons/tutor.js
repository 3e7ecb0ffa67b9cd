/** @import { Lesson } from './course.js' */
/** @import { Desk } from './desk.js' */
/** @import { Exercise, Task } from './types.js' */
import { Solver } from '../../game/solver.js';
import { doneIn, markDone } from './progress.js';
import { place } from './tasks/place.js';
import { play } from './tasks/play.js';
import { question } from './tasks/question.js';
import { stars } from './tasks/stars.js';
import { table } from './tasks/table.js';
import { courseWords, words } from './words.js';

/** @type {Record<Exercise['kind'], (exercise: any, tutor: Tutor) => Task>} */
const TASKS = { place, play, question, stars, table };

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
   * @param {Desk} desk
   * @param {Lesson} lesson
   * @param {() => void} onChange
   */
  constructor(desk, lesson, onChange) {
    this.desk = desk;
    this.lesson = lesson;
    this.#onChange = onChange;
    this.solver = new Solver({ ...desk, tell: (news) => this.#tellOfSolver(news) });
    this.solver.addEventListener('change', onChange);
    this.solver.addEventListener('solved', () => this.win({ quietly: true }));
  }

  /** Aborted when the exercise is left. */
  get signal() {
    return this.#exercise.signal;
  }

  /** The words of the exercise. */
  get text() {
    return courseWords()[this.lesson.id].exercises[this.lesson.exercises[this.index].id];
  }

  get message() {
    const own = this.#feedback && { text: this.#feedback.tell(), tone: this.#feedback.tone };
    return this.stage === 'working' ? (this.solver.message ?? own) : own;
  }

  /** Sets an exercise; by default the first one not yet done. */
  begin(index = Math.max(0, doneIn(this.lesson).indexOf(false))) {
    this.stop();
    this.#exercise = new AbortController();
    this.index = index;
    this.stage = 'working';
    this.#feedback = null;
    const exercise = this.lesson.exercises[index];
    const { board } = this.desk;
    board.set({ marks: [], arrows: [], routes: [], orientation: 'white', onPress: undefined });
    this.task = TASKS[exercise.kind](exercise, this);
    board.announce(`${this.text.ask} ${this.task.detail?.() ?? ''}`);
    this.#onChange();
  }

  next() {
    if (this.index + 1 < this.lesson.exercises.length) return this.begin(this.index + 1);
    const skipped = doneIn(this.lesson).indexOf(false);
    if (skipped >= 0) return this.begin(skipped);
    this.stage = 'finished';
    this.desk.sounds.play('crown');
    this.say(() => `${words().finished} ${courseWords()[this.lesson.id].rule}`, 'success');
  }

  stop() {
    this.#exercise.abort();
    this.solver.stop();
  }

  win({ quietly = false } = {}) {
    this.stage = 'solved';
    markDone(this.lesson, this.index);
    if (!quietly) this.desk.sounds.play('success');
    const turn = this.lesson.number + this.index;
    const cheer = () => words().cheers[turn % words().cheers.length];
    this.say(() => `${cheer()} ${this.text.note ?? ''}`.trim(), 'success');
  }

  /** @param {() => string} tell why the try was wrong */
  miss(tell) {
    this.desk.sounds.play('refusal');
    this.say(tell, 'refusal');
  }

  /** @type {(tell: (() => string) | null, tone?: 'info' | 'refusal' | 'success') => void} */
  say(tell, tone = 'info') {
    this.#feedback = tell && { tell, tone };
    if (this.stage === 'working' && this.desk.game.message) this.desk.game.say('');
    if (tell) this.desk.board.announce(tell());
    this.#onChange();
  }

  /**
   * Listens to the game until the exercise is left.
   * @type {(type: string, listener: (detail: any) => void) => void}
   */
  on(type, listener) {
    /** @param {Event} event */
    const hear = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.desk.game.addEventListener(type, hear, { signal: this.signal });
  }

  /** @param {import('../../game/solver.js').News} news */
  #tellOfSolver({ kind, move }) {
    if (kind === 'wrong') return this.text.wrong ?? '';
    if (kind === 'piece') return words().hints.piece(move.from);
    if (kind === 'move') return words().hints.move(move.from, move.to);
    return kind === 'right' ? words().goOn : '';
  }
}
