// The fields that narrow a list.
/** @import { Collection, Filter } from '../../data/library/types.js' */
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { select, textField } from '../../ui/fields.js';
import { dateText, t } from '../../ui/words.js';
import { nameOf, scopeOf } from './names.js';

/** @typedef {{ filter: Filter, narrow: (change: Filter) => void }} Narrowing */

export const NO_LIMITS = { result: '', from: '', to: '' };
const FIELDS = ['q', 'side', ...Object.keys(NO_LIMITS), 'fen', 'pattern', 'in', 'check'];
const RESULTS = ['', '2-0', '1-1', '0-2', '*'];

/** Without the fields that are empty or unknown, or a colour that is nobody's. @type {(fields: Record<string, string | undefined>) => Filter & Record<string, string>} */
export function filterOf(fields) {
  const names = FIELDS.filter((name) => fields[name] && (name !== 'side' || fields.q?.trim()));
  return Object.fromEntries(names.map((name) => [name, String(fields[name])]));
}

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

/** @param {Narrowing} narrowing */
export const sideChoice = ({ filter, narrow }) => ({
  value: filter.side ?? '',
  options: ['', 'white', 'black'].map((value) => ({
    value,
    label: t(`library.sides.${value || 'any'}`),
  })),
  onChange: (/** @type {string} */ side) => narrow({ side }),
});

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

/** @param {string} result */
const resultText = (result) =>
  result === '*' ? t('history.unfinished') : result || t('history.anyResult');

/** The fields of `NO_LIMITS`. @param {Narrowing} narrowing */
export function limitFields({ filter, narrow }) {
  const options = RESULTS.map((value) => ({ value, label: resultText(value) }));
  return html`${select({ label: t('history.result'), value: filter.result ?? '', options, onChange: (result) => narrow({ result }) })}
  ${/** @type {const} */ (['from', 'to']).map((name) => textField({ name, type: 'date', label: t(`history.dates.${name}`), value: filter[name], onInput: (date) => narrow({ [name]: date }) }))}`;
}

/** Those that are set, in words. @param {Filter} filter */
export function describeLimits({ result, from, to }) {
  const dates = Object.entries({ from, to }).map(
    ([name, date]) =>
      date &&
      `${t(`history.dates.${name}`)} ${dateText(Date.parse(date), { dateStyle: 'medium', timeZone: 'UTC' })}`,
  );
  return [result && resultText(result), ...dates].filter(Boolean).join(' · ');
}
