/** @import { Edition } from '../../parts/learn/edition.js' */
/** @import { Chapter, Exercise } from './types.js' */
import { startFen } from '../../../board/fen.js';
import { USUAL } from '../../../board/geometry.js';
import { CLUB_COURSE } from './club-course.js';
import { RULES_COURSE } from './rules-course.js';

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Edition} edition
 * @property {string} course
 * @property {string} chapter
 * @property {number} number within its course
 * @property {string} [shot] the theme that it teaches, which also names it
 * @property {(Exercise & import('./types.js').Setting)[]} exercises
 */

/** An exercise about a draw is left out where the variant lacks that draw. @type {(edition: Edition, exercises: Record<string, any>) => Lesson['exercises']} */
const exercisesIn = ({ variant, figures }, exercises) =>
  Object.entries(exercises).flatMap(([id, { figure, ...exercise }]) => {
    const moves = Object(figures)[figure];
    if (figure) exercise.says = { moves };
    if (exercise.asks === 'count') exercise.answer = `${moves}`;
    return moves === 0 ? [] : { id, variant, fen: startFen(variant), ...exercise };
  });

/** @type {(edition: Edition, course: string, chapters: Record<string, Chapter>) => Lesson[]} */
function lessonsOf(edition, course, chapters) {
  const all = edition.adapt('lessons', Object.assign({}, ...Object.values(chapters)));
  return Object.entries(chapters)
    .flatMap(([chapter, lessons]) => Object.keys(lessons).map((id) => ({ id, chapter })))
    .map((lesson) => ({ ...lesson, exercises: exercisesIn(edition, all[lesson.id] ?? {}) }))
    .filter(({ exercises }) => exercises.length > 0)
    .map((lesson, index) => ({
      ...{ ...lesson, edition, course, number: index + 1 },
      shot: /^(\w+)Shot$/.exec(lesson.id)?.[1],
    }));
}

/** The lessons of each course, in order. @type {(edition: Edition) => Record<string, Lesson[]>} */
export const coursesIn = (edition) => ({
  rules: lessonsOf(edition, 'rules', RULES_COURSE),
  ...(edition.variant === USUAL && { club: lessonsOf(edition, 'club', CLUB_COURSE) }),
});

const CHOICES = {
  allowed: ['yes', 'no'],
  crowned: ['yes', 'no'],
  result: ['white', 'black', 'draw'],
  verdict: ['white', 'black', 'draw'],
  tempi: ['white', 'black', 'draw'],
  claim: ['huff', 'replay'],
};

/** The answers on offer. @param {import('./types.js').QuestionExercise} question */
export const choicesOf = ({ asks, answer = '' }) =>
  asks === 'count'
    ? [...new Set([answer, '5', '25', '16'])].slice(0, 3).sort((a, b) => +a - +b)
    : CHOICES[asks];
