export const LIST_STYLES = `
:host { display: block; position: relative; }
.scroller { position: absolute; inset: 0; overflow: hidden auto; scrollbar-width: thin; font-variant-numeric: tabular-nums; }
.ply { display: contents; }
button { border: 0; border-radius: 6px; background: none; white-space: nowrap; }
button[aria-current] { background: color-mix(in srgb, var(--damier-accent, #b07a45) 20%, transparent); }
.empty { opacity: 0.85; }
@media (forced-colors: active) { button[aria-current] { outline: 2px solid Highlight; } }
@media print { :host { height: auto !important; } .scroller { position: static; overflow: visible; } }`;

export const LAYOUT_STYLES = {
  book: `
:host { min-height: 64px; }
.scroller { padding: 4px; }
button { min-height: 28px; padding: 0 0.3em; font-weight: 600; }
button[aria-current] { box-shadow: inset 0 0 0 1.5px var(--damier-accent, currentColor); }
small { font-size: 0.82em; font-weight: 400; }
p { margin: 0.1em 0.3em 0.3em; font-size: 0.94em; line-height: 1.35; overflow-wrap: anywhere; }
.variation { margin: 2px 0 2px 0.35em; padding-left: 0.35em; border-left: 2px solid color-mix(in srgb, currentColor 25%, transparent); }
.variation button { min-height: 26px; font-size: 0.94em; font-weight: 400; }
.variation p { display: inline; margin-right: 0.2em; font-style: italic; }
.variation .variation .variation .variation .variation .variation { margin-left: 0; padding-left: 0; border-left: 0; }
.part + .part { content-visibility: auto; contain-intrinsic-height: auto 40em; }
.result { font-weight: 700; }`,

  // Two moves to a line, or all on one line where there is no room.
  sheet: `
:host { min-height: 32px; container-type: size; }
.scroller { overflow: auto; }
ol { margin: 0; padding: 0; list-style: none; }
li { display: grid; grid-template-columns: 2.6em 1fr 1fr; align-items: center; border-radius: 6px; }
li:nth-child(even) { background: color-mix(in srgb, currentColor 4%, transparent); }
.number { padding-right: 0.6em; text-align: right; font-size: 0.85em; opacity: 0.8; }
button { min-height: 30px; text-align: left; }
button.second { grid-column: 3; }
button[aria-current] { font-weight: 700; }
p { margin: 0; padding: 0.4em 0.6em; font-size: 0.9em; }
@media screen { @container (max-height: 75px) {
  .scroller { overflow-y: hidden; scrollbar-width: none; }
  ol, li { display: flex; flex: none; }
  li:nth-child(even) { background: none; }
  .number { padding: 0 0.15em 0 0.6em; }
  button { padding: 0 0.4em; }
} }
@media print {
  :host { container-type: normal; }
  .scroller { overflow: visible; }
  ol { columns: 12em; font-size: 0.85em; }
  li { break-inside: avoid; }
  button { min-height: 0; padding: 0 0.4em; }
  p { display: none; }
}`,
};
