/** @import { Lesson } from './course.js' */
import { html, nothing } from 'lit';
import { mascot } from '../../parts/coach.js';
import { link } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { t } from '../../ui/words.js';
import { COURSES } from './course.js';
import { coverOf } from './cover.js';
import { titleOf } from './names.js';
import { doneIn, isFinished } from './progress.js';

/** @param {Lesson} lesson */
export const addressOf = (lesson) => `#lessons?id=${lesson.id}`;

/** @param {string} course */
export const courseAddressOf = (course) => `#lessons?course=${course}`;

/** Where to go once a course is done. @param {string} course */
export const waysOn = (course) => [
  link('#play', { label: t('lessons.playGame'), icon: 'board', kind: 'primary' }),
  course === 'rules'
    ? link(courseAddressOf('club'), { label: t('lessons.courses.club.name'), icon: 'book' })
    : link('#puzzles', { label: t('lessons.solvePuzzles'), icon: 'puzzle' }),
];

/** @param {string} current */
const courseLinks = (current) =>
  html`<nav class="courses even" aria-label=${t('lessons.allLessons')}>
    ${Object.keys(COURSES).map(
      (course) =>
        html`<a
          class="button"
          href=${courseAddressOf(course)}
          aria-current=${course === current ? 'page' : nothing}
          >${t(`lessons.courses.${course}.name`)}</a
        >`,
    )}
  </nav>`;

/** @type {(lesson: Lesson, isNext: boolean) => unknown} */
function tile(lesson, isNext) {
  const done = doneIn(lesson);
  const finished = done.every(Boolean);
  const count = done.filter(Boolean).length;
  return html`<li>
    <a class="card tile bar ${isNext ? 'next' : ''}" href=${addressOf(lesson)}>
      <img src=${coverOf(lesson)} alt="" />
      <span class="name column fill strong">
        <small>${t('lessons.lesson', { number: lesson.number })}</small>
        ${titleOf(lesson)}
        <span class="pips">${done.map((is) => html`<i class=${is ? 'done' : ''}></i>`)}</span>
        <span class="visually-hidden"
          >${t('lessons.exercisesDone', { done: count, total: done.length })}</span
        >
      </span>
      ${finished ? html`<span class="gold">${icon('star')}</span>` : nothing}
    </a>
  </li>`;
}

/** @param {string | null} asked a course; by default the first that is not finished */
export function overview(asked) {
  const names = Object.keys(COURSES);
  const course =
    names.find((name) => name === asked) ?? (COURSES.rules.every(isFinished) ? 'club' : 'rules');
  const lessons = COURSES[course];
  const finished = lessons.filter(isFinished).length;
  const next = lessons.find((lesson) => !isFinished(lesson));
  const begun = lessons.some((lesson) => doneIn(lesson).includes(true));
  return html`<div class="page wide">
    ${courseLinks(course)}
    <header class="banner card row">
      ${mascot(next ? 'calm' : 'glad')}
      <div class="stack">
        <h2>
          ${next ? t(`lessons.courses.${course}.welcome`) : t(`lessons.courses.${course}.graduated`)}
        </h2>
        <p id="course-progress">
          ${begun ? t('lessons.lessonsDone', { done: finished, total: lessons.length }) : t(`lessons.courses.${course}.pitch`, { total: lessons.length })}
        </p>
        ${
          begun
            ? html`<progress
                aria-labelledby="course-progress"
                max=${lessons.length}
                value=${finished}
              ></progress>`
            : nothing
        }
      </div>
      <div class="row">
        ${
          next
            ? html`<a class="button primary" data-action="resume" href=${addressOf(next)}>
                ${begun ? t('lessons.next') : t('lessons.start')}${icon('next')}
              </a>`
            : waysOn(course)
        }
      </div>
    </header>
    ${[...new Set(lessons.map(({ chapter }) => chapter))].map(
      (name) =>
        html`<section class="stack">
          <h3>${t(`lessons.chapters.${name}`)}</h3>
          <ol class="lessons grid">
            ${lessons.filter(({ chapter }) => chapter === name).map((one) => tile(one, one === next))}
          </ol>
        </section>`,
    )}
  </div>`;
}
