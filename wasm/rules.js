import { compile, untilItWorks } from './compile.js';
import { causedBy } from './error.js';
import { instantiate } from './instance.js';

/** The one running rules module. */
export const loadRules = untilItWorks(async () =>
  instantiate(await compile('rules')).catch((cause) => {
    throw causedBy('load-failed', 'the rules module could not start', cause);
  }),
);
