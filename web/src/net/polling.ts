const WAKE_EVENTS = ["visibilitychange", "online", "offline"];

/**
 * Calls `ask` now, `pause()` ms after each answer, and when the page wakes, with one call under way at a time.
 * Returns the function that stops it, whose promise settles when the last call has.
 */
export function poll(ask: () => Promise<void>, pause: () => number, isWanted: () => boolean): () => Promise<void> {
  let next: ReturnType<typeof setTimeout>;
  let asking: Promise<void> | null = null;
  let isStopped = false;
  async function run() {
    clearTimeout(next);
    if (asking || isStopped || !isWanted()) return;
    asking = ask().catch(() => {});
    await asking;
    asking = null;
    if (!isStopped) next = setTimeout(run, pause());
  }
  run();
  for (const name of WAKE_EVENTS) addEventListener(name, run, true);
  return async () => {
    isStopped = true;
    clearTimeout(next);
    for (const name of WAKE_EVENTS) removeEventListener(name, run, true);
    await asking;
  };
}
