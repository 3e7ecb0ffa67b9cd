/** @import { Lesson } from './course.js' */
import { storeEntry } from '../../data/store.js';

export const progress = storeEntry('lessons');

/** For each exercise of a lesson, whether it has been done. @param {Lesson} lesson */
export function doneIn(lesson) {
  const done = progress.read()?.done ?? [];
  return lesson.exercises.map(({ id }) => done.includes(`${lesson.id}/${id}`));
}

/** @param {Lesson} lesson */
export const isFinished = (lesson) => doneIn(lesson).every(Boolean);

/** @type {(lesson: Lesson, index: number) => void} */
export function markDone(lesson, index) {
  progress.add({ done: [`${lesson.id}/${lesson.exercises[index].id}`] });
}
