/**
 * What a catalogue needs to put numbers and lists into its sentences.
 * The Intl objects are made on use: the first one costs milliseconds, which no import should.
 * @param {import('./language.js').Language} language
 */
export function grammar(language) {
  // British English, as the catalogues are: no comma before the "and" of a list.
  const locale = language === 'en' ? 'en-GB' : language;

  /** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
  const number = (value, options) => value.toLocaleString(locale, options);

  /** @type {(amount: number, one: string, other: string) => string} */
  const plural = (amount, one, other) =>
    new Intl.PluralRules(locale).select(amount) === 'one' ? one : other;

  /** @type {(amount: number, one: string, other: string) => string} */
  const count = (amount, one, other) => `${number(amount)} ${plural(amount, one, other)}`;

  /** @type {(items: readonly (string | number)[]) => string} */
  const list = (items) => new Intl.ListFormat(locale).format(items.map(String));

  return { number, plural, count, list };
}
