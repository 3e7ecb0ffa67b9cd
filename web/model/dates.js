// The Date tag, as people write it: for the library's filter and for display.
import { LANGUAGES, localeOf } from '../i18n/language.js';

/** @typedef {[first: number, last: number]} Span of days, each as in 20260314 */

/** The orders of year, month and day. Capitals give the end of a range; `s` is that of `1955/56`. */
const FORMS =
  'y yY ys ym my ymd dmy mdy dDmy mdDy ymdD dmDMy mdMDy ymdMD dmyDMY mdyMDY ymdYMD'.split(' ');
const FILLERS =
  /^(de|del|of|the|le|du|au|to|tot|en|et|and|vom|bis|al?|t|m|st|nd|rd|th|er|e|o|г|года|с|по|r|roku|年|月|日|至)$/;

/** @param {string} text */
const partsOf = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/\d+|\?+|[年月日至]|[\p{Script=Latin}\p{Script=Cyrillic}]+/gu) ?? [];

/** Each month's names with its number, and the days of the week with 0. @type {Map<string, number> | undefined} */
let names;

function learnNames() {
  const learnt = new Map();
  /** @type {Intl.DateTimeFormatOptions[]} Some languages decline a month after its day. */
  const styles = [
    { weekday: 'long' },
    { month: 'short' },
    { month: 'long' },
    { month: 'long', day: 'numeric' },
  ];
  for (const style of styles) {
    for (const language of LANGUAGES) {
      const format = new Intl.DateTimeFormat(language, style);
      for (let month = 1; month <= 12; month++) {
        const words = partsOf(format.format(new Date(2001, month - 1, 1)));
        for (const word of words.filter((word) => /^\D{3}/.test(word)))
          learnt.set(word, style.month ? month : 0);
      }
    }
  }
  return learnt;
}

/** @type {(form: string, parts: string[]) => Span[]} none if the parts do not fit the form */
function spanOf(form, parts) {
  /** @type {Record<string, number>} */
  const given = {};
  for (const [at, role] of [...form].entries()) {
    const month = /m/i.test(role) && names?.get(parts[at]);
    const fits = /y/i.test(role) ? /^\d{4}$/ : /^(\d\d?|\?+)$/;
    if (!month && !fits.test(parts[at])) return [];
    given[role] = month || Number(parts[at]) || 0;
  }
  const { y, m = 0, d = 0, s, Y = s === undefined ? y : y + 1, M = m, D = d } = given;
  const exists = (/** @type {number[]} */ ...[year, month, day]) =>
    month <= 12 && day <= (month && new Date(year, month, 0).getDate());
  if (!y || !exists(y, m, d) || !exists(Y, M, D) || (s ?? Y % 100) !== Y % 100) return [];
  const first = y * 10_000 + (m || 1) * 100 + (d || 1);
  const last = Y * 10_000 + (M || 12) * 100 + (D || new Date(Y, M || 12, 0).getDate());
  return first <= last ? [[first, last]] : [];
}

/** What a date may stand for: two spans for `3/4/2009`, and none if it is not understood. @type {(date: string) => Span[]} */
export function spansOf(date) {
  const plain = date
    .replace(/[ T,]+\d\d?:\d\d.*/, '')
    .replace(/\b(\d{4})(\d\d)(\d\d)\b/g, '$1.$2.$3');
  let parts = partsOf(plain).filter((part) => !FILLERS.test(part));
  if (parts.some((part) => /\p{L}/u.test(part))) names ??= learnNames();
  parts = parts.filter((part) => names?.get(part) !== 0);
  const forms = FORMS.filter(({ length }) => length === parts.length);
  const spans = forms.flatMap((form) => spanOf(form, parts));
  // Only those who write slashes put the month first, where the day could be first too.
  if (!date.includes('/') && parts.length > 2) return spans.slice(0, 1);
  return [...new Map(spans.map((span) => [`${span}`, span])).values()];
}

/** One takes far longer to make than to use, and a list has many dates. @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** In the user's language if it has one meaning, and otherwise as it is written. @type {(date: string, language: string) => string} */
export function formatDate(date, language) {
  const [span, other] = spansOf(date);
  if (!span || other) return date;
  const [first, last] = span.map(
    (day) => new Date(day / 10_000, (Math.floor(day / 100) % 100) - 1, day % 100),
  );
  const isMonths =
    first.getDate() === 1 &&
    new Date(last.getFullYear(), last.getMonth(), last.getDate() + 1).getDate() === 1;
  const isYears = isMonths && first.getMonth() === 0 && last.getMonth() === 11;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = isMonths
    ? { year: 'numeric', month: isYears ? undefined : 'long' }
    : { dateStyle: 'medium' };
  const key = JSON.stringify([language, style]);
  const format = (formats[key] ??= new Intl.DateTimeFormat(localeOf(language), style));
  return span[0] === span[1] ? format.format(first) : format.formatRange(first, last);
}
