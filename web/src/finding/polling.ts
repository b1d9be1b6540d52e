import { useEffect, useRef } from "preact/hooks";

const WAKE_EVENTS = ["visibilitychange", "online"];
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "visibilitychange"];

/**
 * Calls `ask` now, `ms` after each answer, and when the page wakes, with one call under way at a time.
 * Returns the function that stops it, whose promise settles when the last call has.
 */
export function poll(ask: () => Promise<void>, ms: number, isWanted: () => boolean): () => Promise<void> {
  let next: ReturnType<typeof setTimeout>;
  let asking: Promise<void> | null = null;
  let isStopped = false;
  async function run() {
    clearTimeout(next);
    if (asking || isStopped || !isWanted()) return;
    asking = ask().catch(() => {});
    await asking;
    asking = null;
    if (!isStopped) next = setTimeout(run, ms);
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

/** Gives the seconds since the page was last touched or brought into sight, or since the screen opened. */
export function useIdleSeconds(): () => number {
  const touched = useRef(Date.now());
  useEffect(() => {
    const wanted = new AbortController();
    const note = () => {
      if (!document.hidden) touched.current = Date.now();
    };
    for (const name of SIGNS_OF_LIFE) addEventListener(name, note, { signal: wanted.signal, capture: true });
    return () => wanted.abort();
  }, []);
  return () => (Date.now() - touched.current) / 1000;
}
