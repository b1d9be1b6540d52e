import { useEffect } from "preact/hooks";

/** A browser lets go of the lock whenever the page is hidden, and may refuse it to save the battery. */
function holdLock(signal: AbortSignal): void {
  async function hold() {
    const lock = await navigator.wakeLock.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
  hold();
}

let videoUsers = 0;

/** Plain HTTP, as on a home network, has no wake lock. A silent video does the same, once the page has been touched. */
async function playVideo(signal: AbortSignal): Promise<void> {
  const { video } = await import("./awake-video");
  if (signal.aborted) return;
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => video.enable(), { signal });
  videoUsers += 1;
  signal.addEventListener("abort", () => --videoUsers > 0 || video.disable());
  if (navigator.userActivation?.hasBeenActive) video.enable();
}

/** Keeps the screen from going dark. */
export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const wanted = new AbortController();
    if (navigator.wakeLock) holdLock(wanted.signal);
    else playVideo(wanted.signal).catch(() => {});
    return () => wanted.abort();
  }, [isWanted]);
}
