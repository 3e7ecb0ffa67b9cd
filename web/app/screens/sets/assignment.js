/** @import { Homework, Result, Task } from '../../data/homework.js' */
import { keyOf, UNTRIED } from '../../data/homework.js';
import { changeProgress, homeworkOf, progress, received, sets } from '../../data/sets.js';

/** A set to solve, and how far its solver has come. */
export class Assignment {
  /**
   * @param {Homework} homework
   * @param {boolean} isOwn its solver made it, and so may see its solutions
   */
  constructor(homework, isOwn) {
    this.homework = homework;
    this.isOwn = isOwn;
    /** A coach who tries their own link starts as a pupil does. */
    this.progressId = isOwn ? `own-${homework.id}` : homework.id;
    this.params = { [isOwn ? 'practice' : 'homework']: homework.id };
  }

  /** One for each task. */
  get results() {
    const kept = progress.of(this.progressId).read()?.results ?? {};
    return this.homework.tasks.map((task) => kept[keyOf(task)] ?? UNTRIED);
  }

  get solvedCount() {
    return this.results.filter(({ outcome }) => outcome === 'solved').length;
  }

  /** The first task past this one that is still to do, or -1. @param {number} index */
  nextAfter(index) {
    return this.results.findIndex(({ outcome }, at) => at > index && !isClosed(outcome));
  }

  /** Once a task is solved, playing it again changes nothing. @type {(task: Task, change: (result: Result) => Partial<Result>) => void} */
  note(task, change) {
    changeProgress(this.progressId, ({ results }) => {
      const before = results[keyOf(task)] ?? UNTRIED;
      if (!isClosed(before.outcome))
        results[keyOf(task)] = { ...before, outcome: 'tried', ...change(before) };
    });
  }

  /** @param {number} [index] of a task; by default the whole */
  address(index) {
    const params = { ...this.params, ...(index !== undefined && { solve: String(index + 1) }) };
    return `#sets?${new URLSearchParams(params)}`;
  }
}

/** @param {Result['outcome']} outcome */
const isClosed = (outcome) => outcome === 'solved' || outcome === 'seen';

/** @param {URLSearchParams} params */
export function assignmentAt(params) {
  const [given, id] = [params.get('homework'), params.get('practice')];
  const set = id ? sets.of(id).read() : undefined;
  const homework = id && set ? homeworkOf(id, set) : received.of(given ?? '').read();
  return homework?.tasks.length ? new Assignment(homework, Boolean(set)) : undefined;
}
