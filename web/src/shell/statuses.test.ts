import { beforeAll, expect, test } from "vitest";
import { loadMessages } from "../i18n";
import { keepTicket } from "../net/tickets";
import { markRead, unreadLines } from "../table/talk/unread";
import type { Seat } from "../ui/seats";
import type { ChatLine, SeekState, Summary, TableInfo } from "../wire.gen";
import { byTable, byUrgency, hasUnread, statusOf, timeOf, withoutRepeats, withPlayers } from "./statuses";

const seats = (first = "human") =>
  ["Ann", "Bo", "Cy"].map((name, index) => ({ seat: "ABC"[index], name, kind: index ? "human" : first }));

/** Ann's, of a game for three. */
function summary(changes: Partial<Summary> = {}, table: Partial<Record<keyof TableInfo, unknown>> = {}): Summary {
  const info = { id: "table", status: "playing", seats: seats(), ...table } as TableInfo;
  return { seat: "A", to_act: ["B"], result: null, updated: 0, table: info, ...changes };
}

const wonBy = (...winners: Seat[]) => ({ result: { scores: [0, 0, 0], winners } });

beforeAll(() => loadMessages());

test.each([
  ["Your turn", summary({ to_act: ["A", "B"] })],
  ["Waiting for Bo and Cy", summary({ to_act: ["B", "C"] })],
  ["Paused", summary({ to_act: ["A"] }, { paused: true })],
  ["Not started", summary({}, { status: "lobby" })],
  ["You won", summary(wonBy("A"), { paused: true })],
  ["You shared the win", summary(wonBy("A", "C"))],
  ["A draw", summary(wonBy("A", "B", "C"))],
  ["Finished", summary(wonBy("B"))],
  ["Rematch on offer", summary(wonBy("B"), { rematch: "next", rematch_seats: ["A", "B"] })],
  ["Rematch on offer", summary({}, { status: "lobby", seats: seats("invited") })],
  ["Finished", summary(wonBy("B"), { rematch: "next", rematch_seats: ["B", "C"] })],
  ["Finished", summary({ ...wonBy("A"), seat: null }, { rematch: "next", rematch_seats: ["B", "C"] })],
])("%#: %s", (words, summary) => {
  expect(statusOf(summary)).toBe(words);
});

test("the player's tables are listed once, with the seats that this browser holds beside theirs", () => {
  const held = byTable([summary(), summary({ seat: "B" }), summary({ seat: null }, { id: "hosted" })]);
  const own = [summary(), summary({}, { id: "hosted" }), summary({ ...wonBy("A"), last_chat: 9 }, { id: "old" })];
  const listed = withPlayers(held, own).map((each) => [each.table.id, each.seat, each.companions, hasUnread(each)]);
  expect(listed).toEqual([
    ["table", "A", ["B"], false],
    ["hosted", "A", undefined, false],
    ["old", "A", undefined, false],
  ]);
});

test("a rematch that this browser has joined is no longer on offer", () => {
  keepTicket({ id: "joined", token: "seat" });
  expect(statusOf(summary(wonBy("A"), { rematch: "joined", rematch_seats: ["A", "B"] }))).toBe("You won");
});

test.each([
  ["Turn here: Bo", { to_act: ["B"] }],
  ["Waiting for Cy", { to_act: ["C"] }],
  ["Bo won", wonBy("B")],
] as [string, Partial<Summary>][])("for Ann and Bo on one device: %s", (words, changes) => {
  expect(byTable([summary(changes), summary({ ...changes, seat: "B" })]).map(statusOf)).toEqual([words]);
});

test("my turn comes first, then unread chat, and finished games last", () => {
  const order = [
    summary({ to_act: ["A"] }),
    summary({ last_chat: 1 }),
    summary({ updated: 1 }),
    summary(),
    summary(wonBy("A")),
  ];
  expect(byUrgency(order.toReversed())).toEqual(order);
});

test("chat is unread until its last typed line has been seen, and a mark never goes back", () => {
  const chatty = summary({ last_chat: 3 }, { id: "chatty" });
  markRead("chatty", 2);
  expect(hasUnread(chatty)).toBe(true);
  markRead("chatty", 4);
  markRead("chatty", 1);
  expect(hasUnread(chatty)).toBe(false);
});

test("only what others typed since the mark, and since my own last line, is unread", () => {
  const said = [
    ["B", "one"],
    ["A", "two"],
    ["B", "three"],
    ["B", null],
    ["C", "five"],
  ];
  const lines = said.map(([seat, text], index) => ({ number: index + 1, seat, text }) as ChatLine);
  expect(unreadLines(lines, 0, "A").map(({ text }) => text)).toEqual(["three", "five"]);
  expect(unreadLines(lines, 3, "A").map(({ text }) => text)).toEqual(["five"]);
});

test("a game that waits for the player shows its deadline", () => {
  expect(timeOf(summary({ to_act: ["A"], seconds_left: 5400 }))).toBe("1h 30m left");
  expect(timeOf(summary({ seconds_left: 5400 }), 600)).toBe("10 min ago");
});

test("a game that came of a seek is listed once", () => {
  const seeks = ["new", "opened", "over"].map((table) => ({ table }) as SeekState);
  keepTicket({ id: "opened", token: "token" });
  const games = [summary({}, { id: "new" }), summary({}, { id: "opened" }), summary(wonBy("B"), { id: "over" })];
  expect(withoutRepeats(seeks, games)).toEqual({ seeks: seeks.slice(0, 1), games: games.slice(1) });
});
