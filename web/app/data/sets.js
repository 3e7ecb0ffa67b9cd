// A set, a piece of homework, and the work done on either: each has an entry of its own.
/** @import { Homework } from './homework.js' */
/** @import { ExerciseSet, Progress } from './kinds/sets.js' */
import { variantField } from '../../board/geometry.js';
import { newId } from './ids.js';
import { storeEntries } from './store.js';

export const sets = storeEntries('set');
export const received = storeEntries('homework');
export const progress = storeEntries('set-progress');
export const classResults = storeEntries('set-results');

/** @param {string} title */
export function newSet(title) {
  const id = newId();
  sets.of(id).write({ title, updated: Date.now(), exercises: [] });
  return id;
}

/** Starts from what is stored, so that another tab's changes are kept. @type {(id: string, change: (set: ExerciseSet) => unknown) => void} */
export function changeSet(id, change) {
  const set = sets.of(id).read();
  if (!set) return;
  change(set);
  sets.of(id).write({ ...set, updated: Math.max(Date.now(), set.updated + 1) });
}

/** The number of each exercise, for coach and pupils alike; none until it has a solution. @param {{ lines: unknown[] }[]} exercises */
export function numbersOf(exercises) {
  let count = 0;
  return exercises.map(({ lines }) => (lines.length > 0 ? ++count : undefined));
}

/** What pupils get of a set: the exercises that are ready, without their games. @type {(id: string, set: ExerciseSet) => Homework} */
export const homeworkOf = (id, { title, updated, exercises }) => ({
  id,
  title,
  updated,
  tasks: exercises
    .filter(({ lines }) => lines.length > 0)
    .map(({ variant, fen, prompt, lines }) => ({ ...variantField(variant), fen, prompt, lines })),
});

/** @type {(id: string, change: (progress: Progress) => unknown) => Progress} */
export function changeProgress(id, change) {
  const kept = progress.of(id).read() ?? { pupil: newId(), name: '', results: {} };
  change(kept);
  progress.of(id).write(kept);
  return kept;
}
