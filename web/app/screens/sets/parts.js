// What the pages of this screen have in common.
/** @import { Homework, Result, Task } from '../../data/homework.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { html, nothing } from 'lit';
import { describePosition } from '../../../board/describe.js';
import { diagramSvg } from '../../../board/diagram.js';
import { readArrangement } from '../../../board/fen.js';
import { isPerfect, solverOf, writeMoves } from '../../data/homework.js';
import { diagrams, medal } from '../../parts/diagrams.js';
import { svgAddress } from '../../parts/share/picture.js';
import { button } from '../../ui/buttons.js';
import { ask } from '../../ui/dialog.js';
import { t } from '../../ui/words.js';
import { worksheet } from '../../ui/worksheet.js';

const CARDS_AT_A_TIME = 24;

/** @param {Task} task */
export const questionOf = (task) => task.prompt || t(`board.turn.${solverOf(task)}`);

/** @param {Result} result */
export const describeResult = (result) =>
  t(`sets.results.${isPerfect(result) ? 'perfect' : result.outcome}`);

/** @param {Result} result */
export const medalOf = (result) =>
  result.outcome === 'open'
    ? nothing
    : medal(isPerfect(result) ? 'gold' : result.outcome, describeResult(result));

/** @type {(title: string, body: string) => Promise<boolean | undefined>} */
export const confirmRemoval = (title, body) =>
  ask({
    title,
    body,
    choices: [
      { label: t('common.cancel'), value: false },
      { label: t('common.remove'), value: true, kind: 'danger' },
    ],
  });

/** @type {(homework: Homework, withAnswers: boolean) => unknown} */
export const sheetOf = ({ title, tasks }, withAnswers) =>
  worksheet({
    title,
    intro: t('sets.nameLine'),
    answersTitle: withAnswers ? t('sets.answers') : undefined,
    entries: tasks.map((task, index) => ({
      label: t('sets.number', { number: index + 1 }),
      caption: [t(`board.turn.${solverOf(task)}`), task.prompt].filter(Boolean).join('. '),
      fen: task.fen,
      answer: t('sets.either', { lines: task.lines.map((line) => writeMoves(task, line)) }),
    })),
  });

/** Diagrams that lead to their exercises, a few dozen at a time. */
export class Cards {
  #shown = CARDS_AT_A_TIME;
  /** By position. @type {Map<string, string>} */
  #pictures = new Map();
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {string} fen */
  #picture(fen) {
    const address = this.#pictures.get(fen) ?? svgAddress(diagramSvg(fen));
    this.#pictures.set(fen, address);
    return html`<img src=${address} alt=${describePosition(readArrangement(fen), t)} />`;
  }

  async #showMore() {
    const first = this.#shown;
    this.#shown += CARDS_AT_A_TIME;
    this.#screen.requestUpdate();
    await this.#screen.updateComplete;
    this.#screen.find(`.diagrams > :nth-child(${first + 1}) a`)?.focus();
  }

  /**
   * @template {Task} One
   * @param {One[]} tasks
   * @param {(task: One, index: number) => { href: string, sign?: unknown, text: unknown }} cardOf
   */
  render(tasks, cardOf) {
    const cards = tasks.slice(0, this.#shown).map((task, index) => {
      const { href, sign, text } = cardOf(task, index);
      const caption = html`${t('sets.number', { number: index + 1 })} ${sign}`;
      return { href, caption, picture: this.#picture(task.fen), text };
    });
    return html`${diagrams(cards)}
    ${tasks.length > this.#shown ? button({ label: t('sets.more'), action: 'show-more', onClick: () => this.#showMore() }) : nothing}`;
  }
}
