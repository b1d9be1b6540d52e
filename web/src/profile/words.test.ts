import { expect, test } from "vitest";
import { landmarksIn, rangeOf, ticksOf } from "./plot";
import { amongBots, landmarksOf, luckGrade } from "./words";

const BOTS = landmarksOf({ master: 1560, novice: 1200, adept: 1500, random: 700 });

test.each([
  [500, "below", ["random"]],
  [1350, "between", ["novice", "adept"]],
  [1535, "near", ["master"]],
  [1700, "above", ["master"]],
])("%d is %s %j", (strength, kind, levels) => {
  expect(amongBots(strength, BOTS)).toEqual({ kind, levels });
});

test("the same luck means less over more games", () => {
  expect([1, 9, 100].map((games) => luckGrade(0.9, games))).toEqual(["great", "good", "even"]);
  expect([1, 9, 100].map((games) => luckGrade(-0.9, games))).toEqual(["awful", "bad", "even"]);
});

test.each([[[1500, 1500]], [[1500, 1662]], [[300, 2400]]])("the graph of %j has room and a few ticks", (ratings) => {
  const range = rangeOf(ratings);
  expect(ratings.every((rating) => range[0] < rating && rating < range[1])).toBe(true);
  expect(ticksOf(range).length).toBeGreaterThan(2);
  expect(ticksOf(range).length).toBeLessThan(7);
});

test("a level's name gives way to a stronger one's, and stays inside the graph", () => {
  expect(landmarksIn(BOTS, [1000, 1800], 80).map(({ level }) => level)).toEqual(["master", "novice"]);
  expect(landmarksIn(BOTS, [1000, 1600], 80).map(({ level }) => level)).toEqual(["adept", "novice"]);
});
