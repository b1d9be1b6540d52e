import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { poll } from "./polling";

let page: EventTarget;

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wake = () => page.dispatchEvent(new Event("visibilitychange"));

test("nothing is asked while the page is hidden, and it asks at once when it is back", async () => {
  let isVisible = true;
  const ask = vi.fn(() => Promise.reject(new Error("offline")));
  const stop = poll(
    ask,
    () => 1000,
    () => isVisible,
  );
  await vi.advanceTimersByTimeAsync(2500);
  expect(ask).toHaveBeenCalledTimes(3);
  isVisible = false;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(3);
  isVisible = true;
  wake();
  expect(ask).toHaveBeenCalledTimes(4);
  await stop();
});

test("a slow answer is neither overtaken nor left behind by stopping", async () => {
  const ask = vi.fn(() => new Promise<void>((resolve) => setTimeout(resolve, 5000)));
  const stopped = vi.fn();
  const stop = poll(
    ask,
    () => 1000,
    () => true,
  );
  wake();
  stop().then(stopped);
  await vi.advanceTimersByTimeAsync(4000);
  expect(stopped).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([ask.mock.calls.length, stopped.mock.calls.length]).toEqual([1, 1]);
});
