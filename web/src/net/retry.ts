import { ApiError, sleep } from "./http";

const RETRY_MS = 1500;

/** Asks again and again while the server is away, calling `onAway` each time. Once `wanted` aborts, it gives up. */
export async function untilAnswered<T>(ask: () => Promise<T>, wanted: AbortSignal, onAway: () => void): Promise<T> {
  while (true) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "offline")) throw error;
      onAway();
      await sleep(RETRY_MS);
      if (wanted.aborted) throw error;
    }
  }
}
