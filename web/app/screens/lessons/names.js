// A shot is named and defined in the same words as in the puzzles and the review.
/** @import { Lesson } from './course.js' */
import { t } from '../../ui/words.js';

/** @param {Lesson} lesson */
export const titleOf = ({ id, shot, edition }) =>
  shot ? t(`themes.${shot}.name`) : edition.words(t)(`course.${id}.title`);

/** @param {Lesson} lesson */
export const ruleOf = ({ id, shot, edition }) =>
  shot ? t(`themes.${shot}.about`) : edition.words(t)(`course.${id}.rule`);
