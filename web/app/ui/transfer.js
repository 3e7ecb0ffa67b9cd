import { notify } from './notices.js';
import { t } from './words.js';

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} filename
 * @param {string | Blob} content
 * @param {string} [type] the default keeps phones from adding ".txt" to the name
 */
export function download(filename, content, type = 'application/octet-stream') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t('common.copied'));
  } catch {
    notify(t('common.copyRefused'), { kind: 'warning' });
  }
}
