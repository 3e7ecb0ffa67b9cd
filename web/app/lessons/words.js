/** @import { LessonWords } from './types.js' */
import enKings from '../../i18n/en/course-kings.js';
import enMen from '../../i18n/en/course-men.js';
import en from '../../i18n/en/lessons.js';
import frKings from '../../i18n/fr/course-kings.js';
import frMen from '../../i18n/fr/course-men.js';
import fr from '../../i18n/fr/lessons.js';
import nlKings from '../../i18n/nl/course-kings.js';
import nlMen from '../../i18n/nl/course-men.js';
import nl from '../../i18n/nl/lessons.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });

/** @type {() => Record<string, LessonWords>} */
export const courseWords = translate({
  fr: { ...frMen, ...frKings },
  en: { ...enMen, ...enKings },
  nl: { ...nlMen, ...nlKings },
});
