// A coach's sets, the homework made from them, and the work done on either.
/** @import { MoveInput, Variant } from '../../../../wasm/types.js' */
/** @import { Opinion } from '../../../model/exercise.js' */
/** @import { Homework, PupilResults, Result, Exercise } from '../homework.js' */
import { isExercise, isPupilResults, isResult } from '../homework.js';
import { isSameName } from '../player.js';
import { bestOfEach } from './progress.js';

/**
 * @typedef {object} Origin
 * @property {{ variant?: Variant, fen: string, moves: MoveInput[] }} game that it is taken from
 * @property {string} source the name of that game
 * @property {number} [start] after how many of its plies; none until the coach has chosen
 * @property {Opinion} [opinion] none until the engine has seen the solution as it stands
 * @typedef {Exercise & Origin} SetExercise it has no lines until the coach or the engine gives one
 * @typedef {{ title: string, updated: number, exercises: SetExercise[] }} ExerciseSet
 * @typedef {{ pupil: string, name: string, sent?: number, results: Record<string, Result> }} Progress
 */

/** @param {SetExercise} exercise */
const isSetExercise = (exercise) =>
  isExercise(exercise) &&
  typeof exercise.source === 'string' &&
  Array.isArray(exercise.game.moves) &&
  (!exercise.opinion || exercise.opinion.warnings.every(({ line }) => Array.isArray(line)));

/** @param {ExerciseSet} set */
export const isSet = ({ title, updated, exercises }) =>
  typeof title === 'string' && Number.isInteger(updated) && exercises.every(isSetExercise);

/** Whether a set has all that another has. @type {(set: ExerciseSet, other: ExerciseSet) => boolean} */
function holds(set, other) {
  const written = (/** @type {SetExercise} */ one) =>
    JSON.stringify({ ...one, opinion: undefined });
  const all = new Set(set.exercises.map(written));
  return set.title === other.title && other.exercises.every((one) => all.has(written(one)));
}

/** A set is the coach's own composition, so two that differ otherwise are both kept. @type {(a: ExerciseSet, b: ExerciseSet) => ExerciseSet | undefined} */
export const mergeSets = (a, b) => (holds(a, b) ? a : holds(b, a) ? b : undefined);

/** An old link that is opened again does not undo a newer one. @type {(a: Homework, b: Homework) => Homework} */
export const mergeHomework = (a, b) => (a.updated > b.updated ? a : b);

/** @param {Progress} progress */
export const isProgress = ({ pupil, name, results }) =>
  [pupil, name].every((text) => typeof text === 'string') && Object.values(results).every(isResult);

const OUTCOMES_BY_WORTH = ['open', 'tried', 'seen', 'solved'];

/** The better outcome, and then the fuller account of it. @type {(result: Result, other: Result) => boolean} */
const isFurther = (result, other) =>
  (OUTCOMES_BY_WORTH.indexOf(result.outcome) - OUTCOMES_BY_WORTH.indexOf(other.outcome) ||
    result.mistakes + result.hints - other.mistakes - other.hints) > 0;

/** @type {(a: Progress, b: Progress) => Progress} */
export const mergeProgress = (a, b) => ({
  ...a,
  name: a.name || b.name,
  sent: Math.max(a.sent ?? 0, b.sent ?? 0) || undefined,
  results: bestOfEach(a.results, b.results, isFurther),
});

/** @param {PupilResults[]} all */
export const isClassResults = (all) => all.length > 0 && all.every(isPupilResults);

/** @type {(a: PupilResults, b: PupilResults) => boolean} */
export const isSamePupil = (a, b) => a.pupil === b.pupil && isSameName(a.name, b.name);

/** Each pupil's latest. @type {(a: PupilResults[], b: PupilResults[]) => PupilResults[]} */
export const mergeClassResults = (a, b) =>
  b.reduce((all, one) => {
    const at = all.findIndex((other) => isSamePupil(one, other));
    return at < 0
      ? [...all, one]
      : all.map((other, index) => (index === at && one.sent >= other.sent ? one : other));
  }, a);
