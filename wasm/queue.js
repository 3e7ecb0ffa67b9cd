/** Runs tasks one after the other, in the order given. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/** A queue of one task, in which the calls that wait become one. @param {() => Promise<void>} task */
export function coalesced(task) {
  const inTurn = createQueue();
  /** @type {Promise<void> | undefined} */
  let waiting;
  return () => (waiting ??= inTurn(() => ((waiting = undefined), task())));
}
