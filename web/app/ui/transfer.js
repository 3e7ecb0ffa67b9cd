import { html } from 'lit';
import { openDialog } from './dialog.js';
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

/** A text to copy by hand: the focus selects it. @type {(label: string, text: string, rows: number, onCopy?: () => void) => unknown} */
export const selectable = (label, text, rows, onCopy) =>
  html`<textarea
    readonly
    rows=${rows}
    aria-label=${label}
    .value=${text}
    @focus=${(/** @type {{ target: HTMLTextAreaElement }} */ { target }) => target.select()}
    @copy=${onCopy}
  ></textarea>`;

/**
 * Call it during the tap, as Safari demands, with a promise if the text is not ready. Where the
 * clipboard refuses, the text is shown.
 * @param {string | Promise<string>} text its failure is passed on
 * @returns {Promise<boolean>} whether it was copied, by the page or by hand
 */
export async function copy(text) {
  const [{ clipboard }, type] = [navigator, 'text/plain'];
  const toBlob = (/** @type {string} */ ready) => new Blob([ready], { type });
  try {
    if (typeof text === 'string' || !window.ClipboardItem) await clipboard.writeText(await text);
    else await clipboard.write([new ClipboardItem({ [type]: text.then(toBlob) })]);
    notify(t('common.copied'));
    return true;
  } catch {
    const ready = await text;
    return new Promise((resolve) => {
      const field = selectable(t('common.copyRefused'), ready, 6, () => resolve(true));
      const body = html`<p>${t('common.copyRefused')}</p>
        ${field}`;
      openDialog({ title: t('common.copy'), body: () => body }).then(() => resolve(false));
    });
  }
}
