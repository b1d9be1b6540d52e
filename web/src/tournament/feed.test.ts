import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Feed } from "./feed";

/** The requests that are waiting for an answer, oldest first. */
let asked: { query: string; headers: object; answer: (response: Response) => void }[];
let feed: Feed;

beforeEach(() => {
  asked = [];
  vi.useFakeTimers();
  vi.stubGlobal("fetch", (url: URL, { headers, signal }: { headers: object; signal: AbortSignal }) => {
    return new Promise((answer, fail) => {
      const request = { query: url.search, headers, answer };
      asked.push(request);
      signal.addEventListener("abort", () => {
        asked = asked.filter((other) => other !== request);
        fail(signal.reason);
      });
    });
  });
});

afterEach(() => {
  feed.release("latest");
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function open(anonymous = false): void {
  feed = new Feed("abc", anonymous);
  feed.hold("latest");
}

async function answer(body: object, status = 200): Promise<void> {
  asked.shift()?.answer(Response.json(body, { status }));
  await vi.advanceTimersByTimeAsync(3000);
}

const version = (version: string) => ({ version, standings: [], next_round_in: null });
const queries = () => asked.map(({ query }) => query);

test("it waits for a change, and asks for every round's tables only while a page shows them", async () => {
  open();
  await answer(version("1"));
  expect(queries()).toEqual(["?after=1&tables=latest"]);
  feed.hold("whole");
  expect([queries(), feed.isWhole.value]).toEqual([[""], false]);
  await answer(version("2"));
  expect([queries(), feed.isWhole.value]).toEqual([["?after=2"], true]);
  feed.release("whole");
});

test("a request that dies in silence shows as offline, and the next starts afresh", async () => {
  open();
  await answer(version("1"));
  await vi.advanceTimersByTimeAsync(31_000);
  expect([queries(), feed.isLive.value]).toEqual([["?tables=latest"], false]);
  await answer(version("2"));
  expect([feed.state.value?.version, feed.isLive.value]).toEqual(["2", true]);
});

test("a deleted tournament is asked for no more", async () => {
  open();
  await answer({ code: "not_found" }, 404);
  expect([queries(), feed.refusal.value?.code]).toEqual([[], "not_found"]);
});

test("a big screen sends nothing that makes the server heed the browser's player", () => {
  open(true);
  expect(asked.map(({ headers }) => headers)).toEqual([{}]);
});
