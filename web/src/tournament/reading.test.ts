import { beforeAll, expect, test } from "vitest";
import { loadMessages } from "../i18n";
import type { TournamentStanding, TournamentState, TournamentTable } from "../wire.gen";
import { isCalledToRounds } from "./links/summary";
import { freshPlan, minutesFor, requestOf } from "./plan";
import { hasReview, isLastRound, partOf, playRanks, podiumOf, resultsOf } from "./reading";
import { pageAt } from "./screen/paging";
import { luckText, phaseText, placesText, qualityText } from "./words";

beforeAll(() => loadMessages());

const line = (player: string, more: Partial<TournamentStanding> = {}) =>
  ({ player, name: player, rank: 1, points: 1, status: "in", byes: [], quality: null, ...more }) as TournamentStanding;

const table = (players: string, more: Partial<TournamentTable> = {}) =>
  ({
    id: players,
    round: 1,
    players: [...players],
    status: "playing",
    places: null,
    forfeited: [],
    absent: [],
    ...more,
  }) as TournamentTable;

/** As player `a` sees round 1, in which `b` and `c` are still playing. */
const seen = ({ you = {}, ...more }: Omit<Partial<TournamentState>, "you"> & { you?: object } = {}) =>
  ({
    format: "swiss",
    status: "playing",
    round: 1,
    next_round_in: null,
    starts_at: null,
    min_players: 2,
    settings: { pace: "live" },
    standings: [line("a"), line("b"), line("c")],
    tables: [table("bc")],
    seat: null,
    you: { player: "a", status: "in", is_organiser: false, tables: [], ...you },
    ...more,
  }) as TournamentState;

test.each([
  [seen({ status: "open", round: 0 }), "Waiting for the start"],
  [seen(), "1 table still playing"],
  [seen({ next_round_in: 30 }), "Break before round 2"],
  [seen({ next_round_in: 0, needs_players: true }), "Waiting until 2 players are in"],
  [seen({ paused: true }), "Paused by the organiser"],
])("the room's phase %#", (state, text) => {
  expect(phaseText(state)).toBe(text);
});

test.each([
  ["stranger", seen({ you: { status: null } })],
  ["waiting", seen()],
  ["bye", seen({ standings: [line("a", { byes: [1] })] })],
  ["waiting", seen({ standings: [line("a", { byes: [1] })], next_round_in: 30 })],
  ["absent", seen({ you: { status: "absent" } })],
  ["table", seen({ you: { status: "withdrawn", tables: ["ad"] }, seat: { table: "ad", token: "" } })],
  ["forfeited", seen({ you: { tables: ["ade"] } })],
])("the viewer's part is %s", (part, state) => {
  expect(partOf(state)).toBe(part);
});

test("only a Swiss has a round after which nobody can be paired", () => {
  const states = [seen({ rounds: 1 }), seen({ rounds: 2 }), seen({ rounds: 1, format: "league" })];
  expect(states.map(isLastRound)).toEqual([true, false, false]);
});

test("each round has an outcome, played or not", () => {
  const over = (round: number, players: string, places: number[], more = {}) =>
    table(players, { round, status: "over", places, ...more });
  const tables = [
    over(1, "ba", [2, 1]),
    over(2, "ab", [1, 1]),
    over(3, "abc", [2, 1, 3]),
    over(4, "ab", [2, 1]),
    over(5, "ab", [2, 1], { forfeited: ["a"], absent: ["a"] }),
    table("ab", { round: 8 }),
  ];
  const results = resultsOf(seen({ round: 8, tables }), line("a", { byes: [6] }));
  expect(results.map(({ outcome }) => outcome).join(" ")).toBe("won drew placed lost absent bye out playing");
  expect(tables.map(hasReview)).toEqual([true, true, true, true, false, false]);
});

test.each([
  [[2, 1], "b wins"],
  [[0, 0], "Draw"],
  [[9, 4, 4], "1. b, 1. c, 3. a"],
])("the places %j in words", (places, text) => {
  expect(placesText(places, ["a", "b", "c"].slice(0, places.length))).toBe(text);
});

test("a shared rank shares a step, and nobody removed or without a point stands on one", () => {
  const steps = (...standings: TournamentStanding[]) =>
    podiumOf(seen({ standings })).map(({ rank, players }) => `${rank}${players.map(({ name }) => name).join("")}`);
  expect(steps(line("a"), line("b"), line("c", { rank: 3 }), line("d", { rank: 4 }))).toEqual(["1ab", "3c"]);
  expect(steps(line("a"), line("b", { rank: 2, points: 0 }), line("c", { rank: 3, status: "removed" }))).toEqual([
    "1a",
  ]);
});

test("quality of play is told against the field", () => {
  const state = seen({ standings: [line("a", { quality: -0.3 }), line("b", { quality: -0.1 }), line("c")] });
  expect([...playRanks(state)]).toEqual([
    ["a", { rank: 2, of: 2, stars: 4 }],
    ["b", { rank: 1, of: 2, stars: 5 }],
  ]);
  expect(qualityText(state, -0.1)).toBe("Mistakes cost 50% less than the average here.");
  expect([0.26, -0.26, -0.01].map(luckText)).toEqual(["+0.3", "−0.3", "0.0"]);
});

test("only those in a live tournament are called to its rounds", () => {
  expect(isCalledToRounds(seen(), "live")).toBe(true);
  expect(isCalledToRounds(seen(), "slow")).toBe(false);
  expect(isCalledToRounds(seen({ status: "over" }), "live")).toBe(false);
  expect(isCalledToRounds(seen({ you: { status: "sitting_out" } }), "live")).toBe(false);
});

test("a league is asked for with a deadline, and with none of the live clocks", () => {
  const box = { minutes: 15, players: { min: 2, max: 2, usual: 2 } };
  const asked = requestOf({ ...freshPlan("duel"), format: "league", clocks: { deadline_seconds: 3600 } }, box);
  expect(asked).toMatchObject({ pace: "slow", rounds: null, deadline_seconds: 3600 });
  expect(Object.keys(asked).filter((key) => key.endsWith("_seconds"))).toEqual(["deadline_seconds"]);
  expect(minutesFor(4, freshPlan("duel"), box)).toBe(80);
});

test("the big screen shows every page, and the leaders often", () => {
  const turns = (count: number) => Array.from({ length: 9 }, (_, turn) => pageAt(turn, count)).join("");
  expect([1, 2, 6].map(turns)).toEqual(["000000000", "010101010", "012034051"]);
});
