import { importBuiltin } from './runtime.js';

/** Each has a worker and a table of its own, and a game has too few positions for more. */
const MOST_LANES = 8;

/** How many searches this device can run side by side. */
export async function countLanes() {
  const cores = globalThis.navigator
    ? navigator.hardwareConcurrency
    : (await importBuiltin('os')).availableParallelism?.();
  return Math.min(cores || 1, MOST_LANES);
}
