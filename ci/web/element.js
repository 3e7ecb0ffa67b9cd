// `damier/element`. A server that renders pages imports it too, and has no DOM to define it in.
// Unlike `import`, `require` lets esbuild bundle a module that only runs on a condition.

/** @type {Partial<typeof import('../../web/embed/embed.js')>} */
const element = typeof customElements === 'undefined' ? {} : require('../../web/embed/embed.js');

export const { DamierBoard } = element;
