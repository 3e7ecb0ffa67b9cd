import { html, nothing } from 'lit';
import { fileNameOf } from '../../data/library/types.js';
import { LONG_LINK } from '../../links/envelope.js';
import { copyable, note } from '../../parts/share/parts.js';
import { isPublic, pageAddress } from '../../parts/share/snippet.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { download } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';

/**
 * Offers a link, and a file that holds it; the file alone where messaging services would cut the link.
 * @param {'set' | 'results'} what
 * @param {string} name
 * @param {string} fragment
 */
export function openSend(what, name, fragment) {
  const page = pageAddress();
  // The path of a file on this computer is nobody else's business.
  const link = (page.protocol === 'file:' ? '' : page) + fragment;
  const fits = link.length <= LONG_LINK;
  const save = () =>
    download(`${fileNameOf(name)}.damier.txt`, `${t('sets.send.inFile')}\n\n${link}\n`);
  const file = button({
    label: t('sets.send.file'),
    icon: 'download',
    action: 'download',
    kind: fits ? undefined : 'primary',
    onClick: save,
  });
  // A share sheet that is closed rejects, and nothing need be said of that.
  const share = () => navigator.share({ url: link }).catch(() => {});
  const sheet =
    'share' in navigator && isPublic(page)
      ? button({ label: t('sets.send.share'), icon: 'share', action: 'share', onClick: share })
      : nothing;
  return openDialog({
    title: t(`sets.send.${what}.title`),
    body: () =>
      fits
        ? html`<div class="stack code">
            ${copyable(t('sets.send.link'), link, 3, [file, sheet])}
            ${note(t(`sets.send.${what}.hint`))} ${note(!isPublic(page) && t('sets.send.local'))}
          </div>`
        : html`<p>${t('sets.send.tooLong', { most: LONG_LINK })}</p>
            ${file}`,
  });
}
