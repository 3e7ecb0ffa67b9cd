/** @import { Lesson } from './course.js' */
import { storeEntry } from '../../data/store.js';

/** The exercises done, each as `lesson/exercise`. @type {ReturnType<typeof storeEntry<{ done: string[] }>>} */
export const progress = storeEntry('lessons', {
  valid: ({ done }) => Array.isArray(done) && done.every((name) => typeof name === 'string'),
});

/** For each exercise of a lesson, whether it has been done. @param {Lesson} lesson */
export function doneIn(lesson) {
  const done = progress.read()?.done ?? [];
  return lesson.exercises.map(({ id }) => done.includes(`${lesson.id}/${id}`));
}

/** @param {Lesson} lesson */
export const isFinished = (lesson) => doneIn(lesson).every(Boolean);

/** @type {(lesson: Lesson, index: number) => void} */
export function markDone(lesson, index) {
  const name = `${lesson.id}/${lesson.exercises[index].id}`;
  progress.update((saved) => ({ ...saved, done: [...new Set([...(saved?.done ?? []), name])] }));
}
