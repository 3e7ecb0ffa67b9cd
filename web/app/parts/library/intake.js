// Opening files. It goes on when the user leaves the screen, and any list shows how far it is.
/** @import { ImportProgress } from '../../data/library/worker/add.js' */
import { html, nothing } from 'lit';
import { stepsOf } from '../../data/library/client.js';
import { button } from '../../ui/buttons.js';
import { select } from '../../ui/fields.js';
import { t } from '../../ui/words.js';
import { describeFailure } from './names.js';
import { askToPersist } from './persistence.js';

/** @typedef {{ file: Blob, name: string, pasted?: boolean, encoding?: string, corrects?: string }} Input */
/** @typedef {{ input: Input, report?: ImportProgress, failure?: unknown }} Outcome */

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

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const watchIntake = (listener, signal) =>
  changes.addEventListener('change', listener, { signal });

/** The latest. @type {Intake | undefined} */
export let intake;

class Intake {
  /** @type {'reading' | 'read' | 'stopped'} */
  state = 'reading';
  /** @type {Outcome[]} */
  outcomes;

  /** @param {Input[]} inputs */
  constructor(inputs) {
    this.outcomes = inputs.map((input) => ({ input }));
  }

  /** @param {'added' | 'known' | 'share'} field */
  total(field) {
    return this.outcomes.reduce((sum, { report }) => sum + (report?.[field] ?? 0), 0);
  }

  /** Where the games are, as a filter names it. */
  get collections() {
    return [...new Set(this.outcomes.flatMap(({ report }) => report?.collection ?? []))].join(',');
  }

  stop() {
    if (this.state === 'reading') this.state = 'stopped';
  }

  async read() {
    for (const outcome of this.outcomes) {
      const { file, ...options } = outcome.input;
      changes.dispatchEvent(new Event('change'));
      if (this.state !== 'reading') break;
      try {
        for await (outcome.report of stepsOf('add', file, options)) {
          changes.dispatchEvent(new Event('change'));
          if (this.state !== 'reading') break;
        }
      } catch (error) {
        outcome.failure = error;
      }
    }
    if (this.state === 'reading') this.state = 'read';
    changes.dispatchEvent(new Event('change'));
    if (this.total('added') > 1) askToPersist();
  }
}

/** @param {Input[]} inputs */
export function takeIn(inputs) {
  intake?.stop();
  const started = (intake = new Intake(inputs));
  started.read();
  return started;
}

/** What was said of the last files has been seen. */
export function forgetIntake() {
  if (intake?.state !== 'reading') intake = undefined;
}

/** Only for one file: the worker remembers which games to replace for the last one alone. @param {Intake} read */
export const isInDoubt = ({ outcomes: [{ input, report }, other], state }) =>
  state === 'read' &&
  !other &&
  report?.share === 1 &&
  (report.doubtful.length > 0 || Boolean(input.encoding));

/** @param {Outcome} outcome */
const encodingChoice = ({ input, report }) =>
  html`<div class="callout encoding">
    <p>${t('history.intake.doubtful', { names: report?.doubtful.join(' · ') })}</p>
    ${select({
      label: t('history.intake.encoding'),
      value: input.encoding ?? report?.guessed ?? ENCODINGS[0],
      options: [...new Set(ENCODINGS.concat(report?.guessed ?? []))].map((value) => ({
        value,
        label: ENCODINGS.includes(value) ? `${t(`history.encodings.${value}`)} (${value})` : value,
      })),
      onChange: (encoding) => takeIn([{ ...input, encoding }]),
    })}
  </div>`;

/** @param {Outcome} outcome */
function failureOf({ input: { name }, report, failure }) {
  if (!failure && !report?.refused) return nothing;
  const cause = failure ? describeFailure(failure) : t('history.intake.noGame');
  return html`<p class="callout bad">
    ${t('history.intake.failed', { name, cause })}
    ${report && failure ? t('history.intake.reached', report) : nothing}
  </p>`;
}

/** The progress of the latest files, or what came of them. */
export function intakeView() {
  const read = intake;
  if (!read) return nothing;
  const [added, known] = [read.total('added'), read.total('known')];
  const share = read.total('share') / read.outcomes.length;
  if (read.state === 'reading') {
    return html`<div class="row progress">
      <progress aria-label=${t('history.intake.reading')} value=${share}></progress>
      ${button({ label: t('library.stop'), action: 'stop', onClick: () => read.stop() })}
    </div>`;
  }
  const stopped = read.state === 'stopped' && share < 1;
  return html`${read.outcomes.map(failureOf)}
  ${stopped ? html`<p class="callout">${t('history.intake.stopped')} ${t('history.intake.reached', { added, share })}</p>` : nothing}
  ${known > 0 && !read.outcomes[0].input.encoding ? html`<p class="callout">${t('history.intake.known', { games: known })}</p>` : nothing}
  ${isInDoubt(read) ? encodingChoice(read.outcomes[0]) : nothing}`;
}
