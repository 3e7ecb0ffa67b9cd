/** @import { Ply } from '../../../../wasm/ply.js' */
/** @import { GameTree } from '../../../model/tree.js' */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { asksForDiagram, withDiagram } from '../../../model/marks.js';
import { isVerdict, nameOf, proseOf, reworded, SIGNS, withVerdict } from '../../../model/notes.js';
import { tool } from '../../ui/buttons.js';
import { select } from '../../ui/fields.js';
import { t } from '../../ui/words.js';

const VERDICTS = /** @type {const} */ ([3, 1, 5, 6, 2, 4]);

/** The field keeps the spaces that the game trims. @type {{ ply: Ply, text: string } | undefined} */
let typing;

/** @type {(tree: GameTree, which: 'comment' | 'commentBefore', label: string) => unknown} */
function commentField(tree, which, label) {
  const ply = tree.current;
  /** @param {{ target: HTMLTextAreaElement }} event */
  const write = ({ target }) => {
    typing = { ply, text: target.value };
    tree.annotate(ply, { [which]: reworded(ply[which], target.value) }, which);
  };
  const kept = proseOf(ply[which]);
  const text = typing?.ply === ply && proseOf(typing.text) === kept ? typing.text : kept;
  return html`<textarea
    name=${which}
    rows="1"
    aria-label=${label}
    placeholder=${label}
    .value=${live(text)}
    @input=${write}
  ></textarea>`;
}

/** Plies that had a comment before their move: the field stays while it is emptied. @type {WeakSet<Ply>} */
const introduced = new WeakSet();

/** The comment and the verdict of the current move, saved as they are typed. @param {GameTree} tree */
export function notesEditor(tree) {
  const ply = tree.current;
  if (proseOf(ply.commentBefore)) introduced.add(ply);
  const options = [
    { value: 0, label: t('analysis.notes.noVerdict') },
    ...VERDICTS.map((value) => ({
      value,
      label: `${SIGNS[value]} ${t(`game.list.verdicts.${value}`)}`,
    })),
  ];
  const judge = (/** @type {number} */ nag) =>
    tree.annotate(ply, { nags: withVerdict(ply.nags, nag) });
  const pressed = asksForDiagram(ply);
  const onClick = () => tree.annotate(ply, { comment: withDiagram(ply.comment, !pressed) });
  return html`<div class="notes row tight unlabelled typing no-print">
    ${introduced.has(ply) ? commentField(tree, 'commentBefore', t('analysis.notes.before', { move: nameOf(ply) })) : nothing}
    ${commentField(tree, 'comment', ply.parent ? t('analysis.notes.on', { move: nameOf(ply) }) : t('analysis.notes.onGame'))}
    ${ply.move ? select({ label: t('analysis.notes.verdict'), value: ply.nags.find(isVerdict) ?? 0, options, onChange: judge }) : nothing}
    ${tool({ label: t('analysis.notes.diagram'), icon: 'print', action: 'diagram', pressed, onClick })}
  </div>`;
}
