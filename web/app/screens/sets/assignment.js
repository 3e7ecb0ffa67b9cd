/** @import { Homework, Result } from '../../data/homework.js' */
import { keysOf, UNTRIED } from '../../data/homework.js';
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

  /** One result for each exercise, with its key. @returns {[string, Result][]} */
  get keyed() {
    const kept = progress.of(this.progressId).read()?.results ?? {};
    return keysOf(this.homework.tasks, (key) => key in kept).map((key) => [
      key,
      kept[key] ?? UNTRIED,
    ]);
  }

  get results() {
    return this.keyed.map(([, result]) => result);
  }

  get solvedCount() {
    return this.results.filter(({ outcome }) => outcome === 'solved').length;
  }

  /** The first exercise past this one that is still to do, or -1. @param {number} index */
  nextAfter(index) {
    return this.results.findIndex(({ outcome }, at) => at > index && !isClosed(outcome));
  }

  /** Once an exercise is solved, playing it again changes nothing. @type {(index: number, change: (result: Result) => Partial<Result>) => void} */
  note(index, change) {
    const [key, before] = this.keyed[index];
    const after = { ...before, outcome: /** @type {const} */ ('tried'), ...change(before) };
    if (!isClosed(before.outcome))
      changeProgress(this.progressId, ({ results }) => (results[key] = after));
  }

  /** @param {number} [index] of an exercise; by default the whole */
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
