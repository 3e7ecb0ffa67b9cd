import { html, nothing } from 'lit';
import { encode } from 'uqr';
import { isPublic, pageAddress } from '../../parts/share/snippet.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { copy, selectable } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';

/** More than this makes a QR code too fine for one phone to read off another. */
const MOST_IN_QR = 1200;

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: 4 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t('friend.qr')}>
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${dark.join('')} fill="#000" shape-rendering="crispEdges" />
  </svg>`;
}

/**
 * Offers the ways to send a turn.
 * @param {string} fragment
 * @param {() => unknown} onSent called whenever it may have left the device
 * @param {AbortSignal} signal closes the dialog
 * @param {{ title?: string, hint?: string, isLocal?: boolean }} [words] an invitation's own; `isLocal`: it is of use on this computer alone
 */
export function openSend(fragment, onSent, signal, words = {}) {
  const { title = t('friend.send'), hint = t('friend.sendHint'), isLocal } = words;
  const reachable = isLocal || isPublic(pageAddress());
  const text = reachable ? pageAddress() + fragment : fragment.replace(/^#friend.*g=/, '');
  let pictured = false;
  return openDialog({
    title,
    signal,
    body: ({ close, refresh }) => {
      // A share sheet that is closed has sent nothing.
      const share = () =>
        navigator.share(reachable ? { url: text } : { text }).then(
          () => (onSent(), close()),
          () => {},
        );
      const copyText = async () => (await copy(text)) && onSent();
      const showQr = () => {
        pictured = true;
        onSent();
        refresh();
        // The button that had the focus has made way for the picture.
        /** @type {HTMLElement | null} */ (
          document.querySelector('dialog[open] [data-action=close]')
        )?.focus();
      };
      const sharing = 'share' in navigator;
      if (pictured) return qrCode(text);
      return html`<p class=${reachable && !isLocal ? '' : 'callout'}>
          ${reachable ? hint : t('friend.unreachable')}
        </p>
        <div class="choices">
          ${sharing ? button({ label: t('friend.share'), icon: 'share', kind: 'primary', action: 'share', onClick: share }) : nothing}
          ${button({ label: t(reachable ? 'friend.copyLink' : 'friend.copyCode'), icon: 'copy', kind: sharing ? undefined : 'primary', action: 'copy', onClick: copyText })}
          ${button({ label: t('friend.qr'), action: 'qr', disabled: text.length > MOST_IN_QR, onClick: showQr })}
        </div>
        <div class="code">${selectable(t('friend.linkOrCode'), text, 3, onSent)}</div>`;
    },
  });
}
