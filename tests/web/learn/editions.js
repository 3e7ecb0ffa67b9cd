import { VARIANTS } from '../../../wasm/variants.js';
import { Edition } from '../../../web/app/parts/learn/edition.js';
import amendments from '../../../web/app/parts/learn/editions.json' with { type: 'json' };
import { coursesIn } from '../../../web/app/screens/lessons/course.js';

export const EDITIONS = Object.keys(VARIANTS).map((variant) => new Edition(variant, amendments));

export const lessonsIn = (edition) => Object.values(coursesIn(edition)).flat();

/** Those of the international game. */
export const LESSONS = lessonsIn(EDITIONS[0]);

const PARTS = ['ask', 'step1', 'step2', 'step3', 'step4', 'step5', 'note', 'wrong'];

/** What the tutor can say in an exercise, by part. */
export function wordsOfExercise(t, { id, shot, edition }, { id: name, says }) {
  const { optional } = edition.words(t);
  const say = (part) =>
    optional(`course.${id}.exercises.${name}.${part}`, says) ||
    (shot ? optional(`lessons.everyShot.${name}.${part}`) : '');
  return Object.fromEntries(
    PARTS.map((part) => [part, say(part).replaceAll('\u00a0', ' ')]).filter(([, text]) => text),
  );
}
