/** @import { Tutor } from './tutor.js' */
import { html, nothing } from 'lit';
import { hasPuzzles } from '../../../model/themes.js';
import { coach } from '../../../widgets/coach.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { t } from '../../ui/words.js';
import { COURSES } from './course.js';
import { titleOf } from './names.js';
import { addressOf, courseAddressOf, waysOn } from './overview.js';
import { doneIn } from './progress.js';

const CONFETTI = 28;
const CONFETTI_COLOURS = ['#f2b632', '#d9573f', '#3d86c6', '#4c9a5a'];

/** @param {Tutor} tutor */
function heading(tutor) {
  const { lesson } = tutor;
  const current = tutor.stage === 'finished' ? -1 : tutor.index;
  return html`<header class="heading">
    <a
      class="tool"
      href=${courseAddressOf(lesson.course)}
      aria-label=${t('lessons.allLessons')}
      title=${t('lessons.allLessons')}
    >
      ${icon('previous')}
    </a>
    <h2>
      <small>${t('lessons.lesson', { number: lesson.number })}</small>
      ${titleOf(lesson)}
    </h2>
    <div class="pips">
      ${doneIn(lesson).map(
        (done, index) =>
          html`<button
            type="button"
            data-exercise=${index + 1}
            aria-label=${t('lessons.exercise', { number: index + 1, done })}
            aria-current=${index === current ? 'step' : nothing}
            @click=${() => tutor.begin(index)}
          >
            <i class=${done ? 'done' : ''}></i>
          </button>`,
      )}
    </div>
  </header>`;
}

/** @param {Tutor} tutor */
function actions(tutor) {
  if (tutor.stage === 'solved') {
    const onClick = () => tutor.next();
    return button({
      label: t('lessons.next'),
      kind: 'primary',
      icon: 'next',
      action: 'next',
      onClick,
    });
  }
  if (tutor.stage === 'finished') {
    const { course, number, shot } = tutor.lesson;
    const following = COURSES[course][number];
    if (!following) return waysOn(course);
    return html`<a class="button primary" data-action="next-lesson" href=${addressOf(following)}>
        ${icon('next')}${t('lessons.nextLesson')}
      </a>
      ${
        shot && hasPuzzles(shot)
          ? html`<a class="button" data-action="drill" href="#puzzles?theme=${shot}">
              ${icon('puzzle')}${t('lessons.solvePuzzles')}
            </a>`
          : nothing
      }`;
  }
  const { buttons, hint } = tutor.task;
  return html`${buttons?.().map((options) => button(options))}
  ${hint ? button({ label: t('lessons.hint'), icon: 'hint', action: 'hint', onClick: hint }) : nothing}`;
}

/** What stands beside the board. @param {Tutor} tutor */
export function panel(tutor) {
  const ask = tutor.ask;
  const task = html`${ask} <span class="visually-hidden">${tutor.task.detail?.()}</span>`;
  return html`${heading(tutor)} ${coach(task, tutor.message)}
    <div class="actions">${actions(tutor)}</div>`;
}

/** Laid over the board when the lesson is finished. */
export function celebration() {
  const confetti = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = document.createElement('i');
    piece.style.setProperty('--angle', `${index / CONFETTI}turn`);
    piece.style.setProperty('--reach', `${0.3 + 0.1 * (index % 3)}`);
    piece.style.setProperty('--colour', CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]);
    return piece;
  });
  return html`<div class="celebration" aria-hidden="true">
    ${confetti}<span class="gold">${icon('star')}</span>
  </div>`;
}
