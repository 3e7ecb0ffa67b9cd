/** @import { Options } from '../storage/games.js' */
import { html, nothing } from 'lit';
import { pieceIcon } from '../../board/art.js';
import { LEVELS } from '../storage/games.js';
import { openDialog } from '../ui/dialog.js';
import { segmented, select, toggle } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { common } from '../ui/words.js';
import { levelName, words } from './words.js';

/** @typedef {(change: Partial<Options>) => void} Change */

const HANDICAPS = [1, 2, 3, 4, 5, 7, 10];
const MINUTES = [0, 1, 3, 5, 10, 15, 30, 60, 80];
const INCREMENTS = [0, 2, 3, 5, 10, 30, 60];

/** @type {(options: Options, change: Change) => unknown} */
function computerFields({ level, side }, change) {
  const t = words();
  const tier = t.tiers[Math.floor(((level - 1) * t.tiers.length) / LEVELS)];
  /** @param {{ target: HTMLInputElement }} event */
  const slide = ({ target }) => change({ level: target.valueAsNumber });
  return html`<div class="level">
      <p aria-hidden="true">
        <strong>${levelName(level)}</strong>
        <span class="muted">${t.level(level)} · ${tier}</span>
      </p>
      <input
        type="range"
        min="1"
        max=${LEVELS}
        aria-label=${t.form.level}
        aria-valuetext="${levelName(level)}, ${t.level(level)}, ${tier}"
        .value=${String(level)}
        @input=${slide}
      />
    </div>
    ${segmented({
      legend: t.form.side,
      value: side,
      options: /** @type {const} */ (['white', 'black']).map((value) => ({
        value,
        label: html`${pieceIcon(value === 'white' ? 'w' : 'b')} ${common()[value]}`,
      })),
      onChange: (side) => change({ side }),
    })}`;
}

/** @type {(options: Options, change: Change) => unknown} */
function handicapField({ opponent, handicap }, change) {
  const t = words().form;
  const [theirs, ours] =
    opponent === 'human' ? [t.blackGives, t.whiteGives] : [t.itGives, t.youGive];
  return select({
    label: t.handicap,
    value: handicap,
    options: [
      { value: 0, label: t.noHandicap },
      ...HANDICAPS.map((men) => ({ value: men, label: theirs(men) })),
      ...HANDICAPS.map((men) => ({ value: -men, label: ours(men) })),
    ],
    onChange: (handicap) => change({ handicap }),
  });
}

/** @type {(options: Options, change: Change) => unknown} */
function clockFields({ minutes, increment }, change) {
  const t = words().form;
  return html`<div class="pair">
    ${select({
      label: t.clock,
      value: minutes,
      options: MINUTES.map((value) => ({ value, label: value ? `${value} min` : t.noClock })),
      onChange: (minutes) => change({ minutes }),
    })}
    ${
      minutes
        ? select({
            label: t.increment,
            value: increment,
            options: INCREMENTS.map((value) => ({ value, label: `+ ${value} s` })),
            onChange: (increment) => change({ increment }),
          })
        : nothing
    }
  </div>`;
}

/**
 * Asks how the next game is to be played.
 * @param {Options} options what is proposed; with a `fen`, the game starts from that position
 * @returns {Promise<Options | undefined>}
 */
export function askNewGame(options) {
  const t = words().form;
  return openDialog({
    title: options.fen ? t.fromPosition : t.title,
    body: ({ close, refresh }) => {
      /** @type {Change} */
      const change = (fields) => {
        options = { ...options, ...fields };
        refresh();
      };
      /** @param {Event} event */
      const submit = (event) => {
        event.preventDefault();
        close(options.opponent === 'human' ? { ...options, side: 'white' } : options);
      };
      return html`<form class="stack new-game" @submit=${submit}>
        ${segmented({
          legend: t.opponent,
          value: options.opponent,
          options: /** @type {const} */ ([
            { value: 'computer', label: html`${icon('computer')} ${t.computer}` },
            { value: 'human', label: html`${icon('people')} ${t.twoPlayers}` },
          ]),
          onChange: (opponent) => change({ opponent }),
        })}
        ${options.opponent === 'computer' ? computerFields(options, change) : nothing}
        ${options.fen ? nothing : handicapField(options, change)} ${clockFields(options, change)}
        ${toggle({
          label: t.table,
          hint: t.tableHint,
          checked: options.table,
          onChange: (table) => change({ table }),
        })}
        <button class="button primary" data-action="start">${t.start}</button>
      </form>`;
    },
  });
}
