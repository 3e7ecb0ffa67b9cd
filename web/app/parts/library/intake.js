// Opening files. It goes on when the user leaves the screen, and any list shows how far it is.
/** @import { Variant } from '../../../../wasm/types.js' */
/** @import { ImportOptions, ImportProgress } from '../../data/library/worker/add.js' */
import { html, nothing } from 'lit';
import { stepsOf } from '../../data/library/client.js';
import { LibraryError } from '../../data/library/types.js';
import { settings } from '../../data/settings.js';
import { button } from '../../ui/buttons.js';
import { select } from '../../ui/fields.js';
import { callout, progressBar } from '../../ui/notices.js';
import { variantName } from '../../ui/variants.js';
import { t } from '../../ui/words.js';
import { describeFailure } from './names.js';
import { askToPersist } from './persistence.js';

/** @typedef {{ files: File[], name: string, variant?: Variant, report?: ImportProgress, failure?: unknown }} Outcome of what makes one collection */

/** More files than this, opened together, make one collection. */
const MOST_COLLECTIONS = 20;

/** As TextDecoder names them. */
const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'koi8-r',
  'ibm866',
  'windows-1257',
  'windows-1254',
  'windows-1253',
  'macintosh',
  'gb18030',
  'shift_jis',
  'utf-8',
];

const changes = new EventTarget();
const tell = () => changes.dispatchEvent(new Event('change'));

/** The latest. @type {Intake | undefined} */
export let intake;

/** With the signal, what was said of the last files has been seen. @type {(listener: () => void, signal: AbortSignal) => void} */
export function watchIntake(listener, signal) {
  changes.addEventListener('change', listener, { signal });
  signal.addEventListener('abort', () => (intake = intake?.isReading ? intake : undefined));
}

class Intake {
  isReading = true;

  /**
   * @param {File[]} files
   * @param {Omit<ImportOptions, 'name'>} options
   */
  constructor(files, options) {
    this.options = options;
    /** @type {Outcome[]} */
    this.outcomes =
      files.length > MOST_COLLECTIONS
        ? [{ files, name: `${files[0].name} – ${files.at(-1)?.name}` }]
        : files.map((file) => ({ files: [file], name: file.name }));
  }

  /** @param {'added' | 'known' | 'share'} field */
  total(field) {
    return this.outcomes.reduce((sum, { report }) => sum + (report?.[field] ?? 0), 0);
  }

  /** Where the games are, as a filter names it. */
  get collections() {
    return [...new Set(this.outcomes.flatMap(({ report }) => report?.collection ?? []))].join(',');
  }

  /** How far it is, if it is of one file, and that has not failed. */
  get only() {
    const [{ files, report, failure }, other] = this.outcomes;
    return other || files.length > 1 || failure ? undefined : report;
  }

  /** Only for one file: the worker remembers which games to replace for the last one alone. */
  get isInDoubt() {
    const { only, options } = this;
    return only?.share === 1 && (only.doubtful.length > 0 || Boolean(options.encoding));
  }

  /** Reads a file whose variant the user has now chosen. @type {(outcome: Outcome, variant: Variant) => void} */
  choose(outcome, variant) {
    if (this.isReading) return;
    this.isReading = true;
    this.read([Object.assign(outcome, { variant, report: undefined })]);
  }

  async read(outcomes = this.outcomes) {
    for (const outcome of outcomes) {
      const { files, name, variant = this.options.variant } = outcome;
      const options = { ...this.options, name, variant, own: settings().variant };
      tell();
      if (!this.isReading) break;
      try {
        for await (outcome.report of stepsOf('add', files, options)) {
          tell();
          if (!this.isReading) break;
        }
      } catch (error) {
        outcome.failure = error;
      }
    }
    this.isReading = false;
    tell();
    if (this.total('added') > 1) askToPersist();
  }
}

/** @type {(files: File[], options?: Intake['options']) => Intake} */
export function takeIn(files, options = {}) {
  if (intake) intake.isReading = false;
  intake = new Intake(files, options);
  intake.read();
  return intake;
}

/** @param {Intake} read */
function encodingChoice({ outcomes: [{ files, report, variant }], options }) {
  const value = options.encoding ?? report?.guessed ?? ENCODINGS[0];
  const choices = [...new Set([...ENCODINGS, value])].map((name) => ({
    value: name,
    label: ENCODINGS.includes(name) ? `${t(`history.encodings.${name}`)} (${name})` : name,
  }));
  return html`<div class="callout stack tight">
    <p>${t('history.intake.doubtful', { names: report?.doubtful.join(' · ') })}</p>
    ${select({ label: t('history.intake.encoding'), value, options: choices, onChange: (encoding) => takeIn(files, { encoding, variant: variant ?? options.variant }) })}
  </div>`;
}

/** The player's own comes first. @type {(text: string, fits: Variant[], choose: (variant: Variant) => void) => unknown} */
export function variantQuestion(text, fits, choose) {
  const variants = new Set([...fits.filter((one) => one === settings().variant), ...fits]);
  return html`<div class="callout stack tight" role="group" aria-label=${text}>
    <p>${text}</p>
    <div class="row">
      ${[...variants].map((one) => button({ label: variantName(one), action: `as-${one}`, onClick: () => choose(one) }))}
    </div>
  </div>`;
}

/** @param {Outcome} outcome */
function failuresOf({ name, report, failure }) {
  const reached = report?.added || report?.known ? ` ${t('history.intake.reached', report)}` : '';
  const causes = (report?.failed ?? []).map(({ name, code }) => ({
    name,
    cause: code ? describeFailure(new LibraryError(code)) : t('history.intake.noGame'),
  }));
  if (failure) causes.push({ name, cause: describeFailure(failure) + reached });
  return causes.map((failed) => callout(t('history.intake.failed', failed), 'bad'));
}

/** The progress of the latest files, or what came of them. */
export function intakeView() {
  const read = intake;
  if (!read) return nothing;
  const [added, known] = [read.total('added'), read.total('known')];
  const share = read.total('share') / read.outcomes.length;
  if (read.isReading) {
    return html`<div class="bar progress">
      ${progressBar(t('history.intake.reading'), share)}
      ${button({ label: t('library.stop'), action: 'stop', onClick: () => (read.isReading = false) })}
    </div>`;
  }
  const isStopped = read.outcomes.some(
    ({ report, failure }) => !failure && report?.share !== 1 && !report?.fits,
  );
  const question = (/** @type {Outcome} */ outcome) =>
    outcome.report?.fits &&
    variantQuestion(t('history.intake.whichVariant', outcome), outcome.report.fits, (one) =>
      read.choose(outcome, one),
    );
  return [
    read.outcomes.map(failuresOf),
    read.outcomes.map(question),
    callout(
      isStopped &&
        `${t('history.intake.stopped')} ${t('history.intake.reached', { added, share })}`,
    ),
    callout(known > 0 && !read.options.encoding && t('history.intake.known', { games: known })),
    read.isInDoubt ? encodingChoice(read) : nothing,
  ];
}
