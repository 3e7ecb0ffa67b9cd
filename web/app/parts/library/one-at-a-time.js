/** Runs a task for the newest wish only: wishes made while it runs become one more run. @param {() => Promise<void>} task */
export function oneAtATime(task) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
