/** @import { Options } from '../../data/kinds/game.js' */
import { html, nothing } from 'lit';
import { LEVELS } from '../../data/kinds/game.js';
import { pacedOptions, readLadder } from '../../data/ladder.js';
import { levelGraph } from '../../parts/level-graph.js';
import { animalOf } from '../../parts/played/players.js';
import { segments } from '../../ui/fields.js';
import { icon } from '../../ui/icons.js';
import { portrait } from '../../ui/portrait.js';
import { t } from '../../ui/words.js';

const TIERS = 4;
const MARKS = /** @type {const} */ ({ clean: 'star', helped: 'check' });

/** The twelve animals, none of them locked, and the one who keeps pace. @type {(options: Options, change: (change: Partial<Options>) => void) => unknown} */
export function ladderField(options, change) {
  const { beaten, clean } = readLadder(options.variant);
  /** @param {number} level */
  const markOf = (level) =>
    clean.includes(String(level)) ? 'clean' : beaten.includes(String(level)) ? 'helped' : undefined;
  /** @param {number} level */
  function record(level) {
    const mark = markOf(level);
    const tier = Math.floor(((level - 1) * TIERS) / LEVELS);
    return mark ? t(`family.ladder.${mark}`) : t(`play.tiers.${tier}`);
  }

  /** @param {number} level */
  function rung(level) {
    const { name, detail, picture } = animalOf({ level });
    const mark = markOf(level);
    const checked = !options.paced && level === options.level;
    return {
      value: String(level),
      title: `${name}, ${detail}, ${record(level)}`,
      label: html`${portrait(picture, checked ? 'glad' : 'calm')}<small>${name}</small>
        ${mark ? html`<span class="mark centred ${mark}">${icon(MARKS[mark])}</span>` : nothing}`,
    };
  }

  const paced = animalOf(pacedOptions(options.variant));
  const pacer = {
    value: 'paced',
    title: `${paced.name}, ${paced.detail}. ${t('family.ladder.paced')}`,
    label: html`${portrait(paced.picture, options.paced ? 'glad' : 'calm')}
      <span><b>${paced.name}</b><br />${t('family.ladder.paced')}</span>`,
  };
  const choices = [...Array.from({ length: LEVELS }, (_, at) => rung(at + 1)), pacer];
  const onChange = (/** @type {string} */ value) =>
    change(
      value === 'paced'
        ? pacedOptions(options.variant)
        : { level: Number(value), paced: undefined },
    );
  const { name, detail } = animalOf(options);
  return html`<fieldset class="ladder" aria-label=${t('play.form.level')}>
      <p class="chosen bar spread" aria-hidden="true">
        <strong>${name}</strong>
        <span class="muted"
          >${options.paced ? detail : `${detail} · ${record(options.level)}`}</span
        >
      </p>
      ${segments('level', { value: options.paced ? 'paced' : String(options.level), options: choices, onChange, kind: 'tiles' })}
    </fieldset>
    ${options.paced ? levelGraph(options.variant) : nothing}`;
}
