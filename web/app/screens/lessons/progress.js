/** @import { Lesson } from './course.js' */
import { variantEntry } from '../../data/store.js';

/** @param {Lesson['edition']} edition */
export const progressIn = ({ variant }) => variantEntry('lessons', variant);

/** For each exercise of a lesson, whether it has been done. @param {Lesson} lesson */
export function doneIn(lesson) {
  const done = progressIn(lesson.edition).read()?.done ?? [];
  return lesson.exercises.map(({ id }) => done.includes(`${lesson.id}/${id}`));
}

/** @param {Lesson} lesson */
export const isFinished = (lesson) => doneIn(lesson).every(Boolean);

/** @type {(lesson: Lesson, index: number) => void} */
export function markDone(lesson, index) {
  progressIn(lesson.edition).add({ done: [`${lesson.id}/${lesson.exercises[index].id}`] });
}
