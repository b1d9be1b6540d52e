import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: { type: string; id?: string }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (message: { data: string }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }
}

const socket = () => FakeSocket.all.at(-1) as FakeSocket;
const receive = (frame: object) => socket().onmessage?.({ data: JSON.stringify(frame) });
const sent = (kind: string) => FakeSocket.all.flatMap(({ sent }) => sent).filter(({ type }) => type === kind);
const update = (version: number, from: number) =>
  receive({ type: "update", version, view: { phase: version }, clock: null, events_from: from, events: [version] });

function welcome(version = 1) {
  socket().readyState = FakeSocket.OPEN;
  socket().onopen?.();
  receive({ type: "welcome", state: { version, view: { phase: version }, clock: null }, events: [], chat: [] });
}

let connection: Connection;
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  FakeSocket.all = [];
  connection = new Connection({ id: "abc", token: "seat", hostToken: "host" });
  welcome();
});
afterEach(() => {
  connection.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the hello carries the host's token beside the seat's", () => {
  expect(sent("hello")).toEqual([{ type: "hello", token: "seat", host_token: "host", shared: false }]);
});

test("a move is done once the view shows it, and is never shown as waiting if that is soon", async () => {
  const done = vi.fn();
  connection.play("play troll1").then(done);
  receive({ type: "ack", id: sent("move")[0]?.id, version: 2 });
  await vi.advanceTimersByTimeAsync(900);
  expect([done.mock.calls.length, connection.waitingMove.value]).toEqual([0, null]);
  update(2, 0);
  await vi.advanceTimersByTimeAsync(2000);
  expect([done.mock.calls.length, connection.waitingMove.value]).toEqual([1, null]);
});

test("a move that is cut off from the database is no failure, and goes out again", async () => {
  const outcome = connection.play("play troll1");
  const [id, away] = [sent("move")[0]?.id, { code: "server_error", detail: { reason: "server.away" } }];
  receive({ type: "refused", id, ...away });
  receive({ type: "goodbye", ...away });
  socket().onclose?.();
  welcome(2);
  expect(sent("move").map((move) => move.id)).toEqual([id, id]);
  receive({ type: "ack", id, version: 2 });
  await outcome;
  expect(connection.refusal.value).toBeNull();
});

test("a move made offline waits, and goes out with the phase that it was made in", async () => {
  socket().onclose?.();
  const outcome = connection.play("play troll1");
  expect([connection.waitingMove.value, sent("move")]).toEqual(["play troll1", []]);

  welcome(5);
  expect(sent("move")).toMatchObject([{ move: "play troll1", phase: 1 }]);
  receive({ type: "refused", id: sent("move")[0]?.id, code: "too_late", message: "" });

  await expect(outcome).rejects.toMatchObject({ code: "too_late" });
  expect(connection.waitingMove.value).toBeNull();
});

test("an unanswered move is shown as waiting, and sent again under its id on a new socket", () => {
  connection.play("play troll1");
  vi.advanceTimersByTime(1000);
  expect(connection.waitingMove.value).toBe("play troll1");
  vi.advanceTimersByTime(6500);
  expect(FakeSocket.all).toHaveLength(2);
  welcome();
  const [first, second] = sent("move");
  expect(second).toEqual(first);
});

test.each([
  ["an update that skips events", () => update(3, 1)],
  ["a heartbeat with another version", () => receive({ type: "heartbeat", version: 2, sent: 1 })],
  ["a heartbeat that counts a lost frame", () => receive({ type: "heartbeat", version: 1, sent: 2 })],
])("%s asks for everything again", (_, gap) => {
  gap();
  expect([sent("sync").length, connection.state.value?.version]).toEqual([1, 1]);
});

test("a dismissal gives its reason, and ends the reconnecting", () => {
  receive({ type: "goodbye", code: "bad_token", message: "", reason: "replaced" });
  vi.advanceTimersByTime(60_000);
  expect([connection.refusal.value?.code, connection.dismissal.value]).toEqual(["bad_token", "replaced"]);
  expect(FakeSocket.all).toHaveLength(1);
});

test("the goodbye to someone who is leaving is no refusal", async () => {
  await connection.expectGoodbye(Promise.resolve());
  receive({ type: "goodbye", code: "bad_token", message: "" });
  expect(connection.refusal.value).toBeNull();
});
