/** @import { RecordNode } from '../../game/record.js' */
/** @import { Session } from './session.js' */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { setComment, setVerdict } from '../../game/record-edit.js';
import { isVerdict, nameOf, proseOf, RECORD_WORDS, SIGNS } from '../../game/record-notes.js';
import { settings } from '../settings/settings.js';
import { select } from '../ui/fields.js';
import { words } from './words.js';

const VERDICTS = /** @type {const} */ ([3, 1, 5, 6, 2, 4]);

/** The field keeps the spaces that the record trims. @type {{ node: RecordNode, which: string, text: string } | undefined} */
let typing;

/** @type {(session: Session, which: 'comment' | 'commentBefore', label: string) => unknown} */
function commentField(session, which, label) {
  const node = session.record.current;
  /** @param {{ target: HTMLTextAreaElement }} event */
  const write = ({ target }) => {
    typing = { node, which, text: target.value };
    session.edit((record) => setComment(record, node, target.value, which), node);
  };
  const text = typing?.node === node && typing.which === which ? typing.text : proseOf(node[which]);
  return html`<textarea
    name=${which}
    rows="1"
    aria-label=${label}
    placeholder=${label}
    .value=${live(text)}
    @input=${write}
  ></textarea>`;
}

/** Nodes that had a comment before their move: the field stays while it is emptied. @type {WeakSet<RecordNode>} */
const introduced = new WeakSet();

/** The comment and the verdict of the current move, saved as they are typed. @param {Session} session */
export function notesEditor(session) {
  const t = words().notes;
  const node = session.record.current;
  const verdicts = RECORD_WORDS[settings().language].verdicts;
  if (proseOf(node.commentBefore)) introduced.add(node);
  const verdict = select({
    label: t.verdict,
    value: node.nags.find(isVerdict) ?? 0,
    options: [
      { value: 0, label: t.noVerdict },
      ...VERDICTS.map((nag) => ({ value: nag, label: `${SIGNS[nag]} ${verdicts[nag]}` })),
    ],
    onChange: (nag) => session.edit((record) => setVerdict(record, node, nag)),
  });
  return html`<div class="notes typing no-print">
    ${introduced.has(node) ? commentField(session, 'commentBefore', t.before(nameOf(node))) : nothing}
    ${commentField(session, 'comment', node.parent ? t.on(nameOf(node)) : t.onGame)}
    ${node.move ? verdict : nothing}
  </div>`;
}
