import { select } from '../../ui/fields.js';
import { t } from '../../ui/words.js';

const RESULTS = ['*', '2-0', '1-1', '0-2', '0-0'];

/** @type {(result: string, onChange: (result: string) => void) => unknown} */
export const resultField = (result, onChange) =>
  select({
    label: t('analysis.details.result'),
    value: result,
    options: RESULTS.map((value) => ({
      value,
      label: value === '*' ? t('analysis.details.unfinished') : value,
    })),
    onChange,
  });
