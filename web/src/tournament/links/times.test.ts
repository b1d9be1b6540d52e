import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { countdownFace, momentOf, readTime, suggestedTime } from "./times";

beforeEach(() => void vi.stubEnv("TZ", "America/New_York"));
afterEach(() => void vi.unstubAllEnvs());

test("a start is typed in one zone and read in another, which is named", () => {
  const start = readTime("2031-07-04T19:30") ?? 0;
  expect(start).toBe(Date.UTC(2031, 6, 4, 23, 30) / 1000);
  vi.stubEnv("TZ", "Asia/Tokyo");
  expect(momentOf(start)).toMatch(/Sat, Jul 5.* 8:30\sAM GMT\+9/);
});

test.each(["", "2031-07-04", "2031-03-09T02:30"])("%j is no time here", (typed) => {
  expect(readTime(typed)).toBeNull();
});

test("the suggested start leaves time to invite people", () => {
  expect(suggestedTime(new Date("2031-12-31T23:20"))).toBe("2032-01-01T00:00");
});

test("a countdown's face", () => {
  expect([5, 599, 754, 3900, 183_600].map(countdownFace)).toEqual(["0:05", "9:59", "12m", "1h 5m", "2d 3h"]);
});
