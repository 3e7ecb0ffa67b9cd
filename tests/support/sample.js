/** `ci/test full` sets it. Without it the longest sweeps take a sample, so that a run stays short. */
export const IS_FULL_RUN = process.env.DAMIER_SLOW_TESTS === '1';

/** Every `step`th item, or all of them in a full run. */
export const sampleOf = (items, step) =>
  items.filter((_, index) => IS_FULL_RUN || index % step === 0);
