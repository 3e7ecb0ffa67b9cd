/** @import { Variant } from '../../../../wasm/types.js' */
import { resultText } from '../../../board/words.js';
import { select } from '../../ui/fields.js';
import { t } from '../../ui/words.js';

const RESULTS = ['*', '2-0', '1-1', '0-2', '0-0'];

/** @type {(result: string, variant: Variant, onChange: (result: string) => void) => unknown} */
export function resultField(result, variant, onChange) {
  const unfinished = t('analysis.details.unfinished');
  const options = RESULTS.map((value) => ({
    value,
    label: value === '*' ? unfinished : resultText(value, variant),
  }));
  return select({ label: t('analysis.details.result'), value: result, options, onChange });
}
