// What can be done with some games, or with a collection.
/** @import { Collection, Selection } from '../../data/library/types.js' */
import { html } from 'lit';
import { journal } from '../../data/games.js';
import { askLibrary, stepsOf } from '../../data/library/client.js';
import { fileNameOf } from '../../data/library/types.js';
import { button } from '../../ui/buttons.js';
import { openDialog } from '../../ui/dialog.js';
import { askText, textForm } from '../../ui/fields.js';
import { notify, warn } from '../../ui/notices.js';
import { download } from '../../ui/transfer.js';
import { t } from '../../ui/words.js';
import { fileAll, inTurn } from './filing.js';
import { nameOf, reportFailure } from './names.js';

const NAME_LENGTH = 80;

/**
 * Strict PDN. The user is told of whatever it does not hold as the sources did.
 * @type {(selection: Selection, onProgress?: (share: number) => void) => Promise<Blob>}
 */
export async function pdnFileOf(selection, onProgress) {
  await fileAll();
  let written = new Blob();
  for await (const { share, file, changed, incomplete } of stepsOf('exportGames', selection)) {
    onProgress?.(share);
    if (changed) warn(t('history.changed'), 'pdn-changed');
    if (incomplete) warn(t('history.incomplete', { games: incomplete }), 'pdn-incomplete');
    written = file ?? written;
  }
  return written;
}

/** @type {(selection: Selection, title: string, onProgress?: (share: number) => void) => Promise<void>} */
export async function downloadGames(selection, title, onProgress) {
  const file = await pdnFileOf(selection, onProgress);
  if (file.size > 0) download(`${fileNameOf(title, NAME_LENGTH)}.pdn`, file);
}

/** @type {(text: string, then?: () => void) => void} */
function offerUndo(text, then) {
  const run = () => inTurn(() => askLibrary('undo').then(then)).catch(reportFailure);
  notify(text, { id: 'library-undo', action: { label: t('history.undo'), run } });
}

/** @type {(selection: Selection, collection?: Collection) => Promise<void>} */
export async function removeGames(selection, collection) {
  // So that Undo brings back the games as they now stand. A full disk must not prevent making room.
  await fileAll().catch(() => {});
  await inTurn(async () => {
    const { count, own } = await askLibrary('remove', selection, collection?.id);
    const open = journal.ids().filter((id) => own.includes(id));
    const versions = open.map((id) => journal.of(id).version);
    for (const id of open) journal.of(id).remove();
    const text = collection
      ? t('history.removedCollection', { name: nameOf(collection) })
      : t('history.removed', { games: count });
    offerUndo(text, () =>
      versions.forEach((version, at) => version && journal.of(open[at]).take(version)),
    );
  });
}

/** @type {(selection: Selection, collections: Collection[]) => Promise<boolean>} false if the user thought better of it */
export async function moveGames(selection, collections) {
  /** @type {Collection | { name: string } | undefined} */
  const to = await openDialog({
    title: t('history.moveTo'),
    body: ({ close }) =>
      html`<div class="menu user-text">
          ${collections.map((one) => button({ label: nameOf(one), onClick: () => close(one) }))}
        </div>
        ${textForm({ label: t('history.newCollection'), most: NAME_LENGTH, submit: t('history.create'), onText: (name) => close({ name }) })}`,
  });
  if (!to) return false;
  const games = await askLibrary('move', selection, 'id' in to ? { id: to.id } : to);
  offerUndo(t('history.moved', { games, name: nameOf({ id: '', ...to }) }));
  return true;
}

/** @param {Collection} collection */
export async function renameCollection({ id, name }) {
  const title = t('history.rename');
  const field = { label: t('history.name'), most: NAME_LENGTH, submit: title, value: name };
  const chosen = await askText(title, field);
  if (chosen) await askLibrary('rename', id, chosen);
}
