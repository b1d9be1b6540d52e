import { expect, test } from "vitest";
import type { Summary } from "../wire.gen";
import { nextGames } from "./next";

const game = (id: string, more: Partial<Summary> = {}, table = {}) =>
  ({
    table: { id, status: "playing", paused: false, settings: { pace: "slow" }, ...table },
    seat: "A",
    to_act: ["A"],
    updated: 100,
    seconds_left: null,
    ...more,
  }) as Summary;

test("the nearest deadline comes first, and then the longest wait", () => {
  const games = [
    game("recent"),
    game("old", { updated: 1 }),
    game("tomorrow", { seconds_left: 86_400 }),
    game("now", { seconds_left: 0 }),
  ];
  expect(nextGames(games, "").map(({ table }) => table.id)).toEqual(["now", "tomorrow", "old", "recent"]);
});

test("only other slow tables that wait for the player count", () => {
  const games = [
    game("this one"),
    game("theirs", { to_act: ["B"] }),
    game("hosted", { seat: null }),
    game("answered", { to_act: ["A", "B"], has_answered: true }),
    game("paused", {}, { paused: true }),
    game("live", {}, { settings: { pace: "live" } }),
  ];
  expect(nextGames(games, "this one")).toEqual([]);
});
