// A set, a piece of homework, and the work done on either: each has an entry of its own.
/** @import { MoveInput } from '../../../wasm/types.js' */
/** @import { Opinion } from '../../model/exercise.js' */
/** @import { Homework, PupilResults, Result, Task } from './homework.js' */
import { newGameId } from './games.js';
import { isHomework, isPupilResults, isResult, isTask } from './homework.js';
import { entriesUnder, storeEntry, watchEntriesUnder } from './store.js';

/**
 * @typedef {object} Origin
 * @property {{ fen: string, moves: MoveInput[] }} game that it is taken from
 * @property {string} source the name of that game
 * @property {number} [start] after how many of its plies; none until the coach has chosen
 * @property {Opinion} [opinion] none until the engine has seen the solution as it stands
 * @typedef {Task & Origin} Exercise it has no lines until the coach or the engine gives one
 * @typedef {{ title: string, updated: number, exercises: Exercise[] }} ExerciseSet
 * @typedef {{ pupil: string, name: string, results: Record<string, Result> }} Progress
 */

/** @param {Exercise} exercise */
const isExercise = (exercise) =>
  isTask(exercise) &&
  typeof exercise.source === 'string' &&
  Array.isArray(exercise.game.moves) &&
  (!exercise.opinion || exercise.opinion.warnings.every(({ line }) => Array.isArray(line)));

/** @param {ExerciseSet} set */
const isSet = ({ title, updated, exercises }) =>
  typeof title === 'string' && Number.isInteger(updated) && exercises.every(isExercise);

/** @param {Progress} progress */
const isProgress = ({ pupil, name, results }) =>
  [pupil, name].every((text) => typeof text === 'string') && Object.values(results).every(isResult);

/**
 * @template T
 * @param {string} folder
 * @param {(data: T) => boolean} valid
 */
function entriesIn(folder, valid) {
  /** @type {(id: string) => ReturnType<typeof storeEntry<T>>} */
  const of = (id) => storeEntry(folder + id, { valid });
  /** The latest first, since ids sort by date. */
  const all = () =>
    entriesUnder(folder)
      .sort()
      .reverse()
      .flatMap((id) => {
        const data = of(id).read();
        return data ? [{ id, data }] : [];
      });
  /** @type {(listener: () => void, signal: AbortSignal) => void} */
  const watch = (listener, signal) => watchEntriesUnder(folder, listener, signal);
  return { of, all, watch };
}

export const sets = entriesIn('set.', isSet);
export const received = entriesIn('homework.', isHomework);
export const progress = entriesIn('set-progress.', isProgress);
export const reports = entriesIn(
  'set-results.',
  (/** @type {PupilResults[]} */ all) => all.length > 0 && all.every(isPupilResults),
);

/** @param {string} title */
export function newSet(title) {
  const id = newGameId();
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

/** What pupils get of a set: the exercises that are ready, without their games. @type {(id: string, set: ExerciseSet) => Homework} */
export const homeworkOf = (id, { title, updated, exercises }) => ({
  id,
  title,
  updated,
  tasks: exercises
    .filter(({ lines }) => lines.length > 0)
    .map(({ fen, prompt, lines }) => ({ fen, prompt, lines })),
});

/** An old link that is opened again does not undo a newer one. @param {Homework} homework */
export const keepHomework = (homework) =>
  received
    .of(homework.id)
    .update((kept) => (kept && kept.updated > homework.updated ? kept : homework));

/** @type {(a: PupilResults, b: PupilResults) => boolean} */
export const isSamePupil = (a, b) => a.pupil === b.pupil && a.name === b.name;

/** Each pupil's latest. @param {PupilResults} report */
export const keepReport = (report) =>
  reports.of(report.id).update((all = []) => {
    const earlier = all.find((one) => isSamePupil(one, report));
    if (earlier && earlier.sent > report.sent) return all;
    return [...all.filter((one) => one !== earlier), report];
  });

/** @type {(id: string, change: (progress: Progress) => unknown) => Progress} */
export const changeProgress = (id, change) =>
  progress.of(id).update((kept = { pupil: newGameId(), name: '', results: {} }) => {
    change(kept);
    return kept;
  });
