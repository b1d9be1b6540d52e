import { expect, test } from "vitest";
import { timeLeft } from ".";

test.each([
  [0, "0 sec"],
  [119, "119 sec"],
  [299, "4 min 59 sec"],
  [5400, "1 hr 30 min"],
  [86_399, "23 hr 59 min"],
  [86_400, "24 hr"],
  [259_199, "2 days 23 hr"],
])("%d seconds left are %s, and never rounded up", (seconds, text) => {
  expect(timeLeft(seconds)).toBe(text);
});
