import { compile, untilItWorks } from './compile.js';
import { causedBy } from './error.js';
import { instantiate } from './instance.js';

/** @typedef {Awaited<ReturnType<typeof instantiate>>} Rules */

/** @param {'rules' | 'moves'} name */
const start = async (name) =>
  instantiate(await compile(name)).catch((cause) => {
    throw causedBy('load-failed', `the ${name} module could not start`, cause);
  });

/** @type {Rules | undefined} */
let whole;

/** The one running rules module. */
export const loadRules = untilItWorks(async () => (whole = await start('rules')));

/** For the page's first board: the international rules without PDN, at half the size, until the whole rules have been loaded. */
export const loadMoves = /* @__PURE__ */ untilItWorks(async () => {
  const first = whole ?? (await start('moves'));
  return /** @type {Rules} */ ({ ...first, call: (request) => (whole ?? first).call(request) });
});
