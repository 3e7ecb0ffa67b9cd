// The fields that narrow a list.
/** @import { Collection, Filter } from '../../data/library/types.js' */
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { select } from '../../ui/fields.js';
import { t } from '../../ui/words.js';
import { nameOf, scopeOf } from './names.js';

/** @typedef {{ filter: Filter, narrow: (change: Filter) => void }} Narrowing */

const FIELDS = /** @type {const} */ ([
  'q',
  'side',
  'result',
  'from',
  'to',
  'fen',
  'pattern',
  'in',
  'check',
]);
const RESULTS = ['2-0', '1-1', '0-2', '*'];

/** Without the fields that are empty or unknown. @type {(fields: Record<string, string | undefined>) => Filter & Record<string, string>} */
export const filterOf = (fields) =>
  Object.fromEntries(FIELDS.flatMap((name) => (fields[name] ? [[name, fields[name]]] : [])));

/** @type {(narrowing: Narrowing, label: string, placeholder?: string) => unknown} */
export const wordsField = ({ filter, narrow }, label, placeholder = label) =>
  html`<input
    type="search"
    aria-label=${label}
    placeholder=${placeholder}
    autocomplete="off"
    spellcheck="false"
    .value=${live(filter.q ?? '')}
    @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => narrow({ q: target.value })}
  />`;

export const sideOptions = () => [
  { value: '', label: t('library.sides.any') },
  ...['white', 'black'].map((value) => ({ value, label: t(`library.sides.${value}`) })),
];

/** @type {(narrowing: Narrowing, collections: (Collection & { games: number })[]) => unknown} */
export function collectionField({ filter: { in: chosen = '' }, narrow }, collections) {
  const options = collections.map((one) => ({
    value: one.id,
    label: t('library.counted', { name: nameOf(one), games: one.games }),
  }));
  const isOther = chosen && !options.some(({ value }) => value === chosen);
  const other = { value: chosen, label: scopeOf(chosen) };
  return select({
    label: t('library.collection'),
    value: chosen,
    options: [{ value: '', label: t('library.all') }, ...(isOther ? [other] : []), ...options],
    onChange: (id) => narrow({ in: id }),
  });
}

/** @param {Narrowing} narrowing */
export function resultAndDates({ filter, narrow }) {
  /** @param {'from' | 'to'} name */
  const date = (name) =>
    html`<label class="field">
      <span>${t(`history.dates.${name}`)}</span>
      <input
        type="date"
        name=${name}
        .value=${filter[name] ?? ''}
        @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => narrow({ [name]: target.value })}
      />
    </label>`;
  return html`${select({
    label: t('history.result'),
    value: filter.result ?? '',
    options: [
      { value: '', label: t('history.anyResult') },
      ...RESULTS.map((value) => ({
        value,
        label: value === '*' ? t('history.unfinished') : value,
      })),
    ],
    onChange: (result) => narrow({ result }),
  })}${date('from')}${date('to')}`;
}
