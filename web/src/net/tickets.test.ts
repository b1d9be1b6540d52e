import { afterEach, beforeEach, expect, test, vi } from "vitest";

const KEY = "dragontable:/:tickets";

/** The module as a page that has just loaded has it. */
function reload() {
  vi.resetModules();
  return import("./tickets");
}

function fillLocalStorage() {
  const getItem = localStorage.getItem.bind(localStorage);
  const setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  vi.stubGlobal("localStorage", { getItem, setItem });
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => void vi.unstubAllGlobals());

test("a change keeps the rest of the ticket, which goes with its last token", async () => {
  const { keepTicket, ticketFor, tickets } = await reload();
  keepTicket({ id: "a", token: "seat" });
  keepTicket({ id: "a", hostToken: "host" });
  expect((await reload()).ticketFor("a")).toEqual({ id: "a", token: "seat", hostToken: "host" });
  keepTicket({ id: "a", token: undefined });
  expect(ticketFor("a")).toEqual({ id: "a", hostToken: "host" });
  keepTicket({ id: "a", hostToken: undefined });
  expect(tickets.value).toEqual([]);
});

test("the ticket that goes when there are too many is the one longest unused", async () => {
  const { keepTicket, ticketFor } = await reload();
  for (let number = 0; number < 100; number++) keepTicket({ id: `${number}`, token: "seat" });
  keepTicket({ id: "0" });
  keepTicket({ id: "new", token: "seat" });
  expect(["0", "1", "2", "new"].map((id) => ticketFor(id).token)).toEqual(["seat", undefined, "seat", "seat"]);
});

test("a seat taken in another tab isn't overwritten", async () => {
  const { keepTicket } = await reload();
  localStorage.setItem(KEY, JSON.stringify([{ id: "other", token: "seat" }]));
  dispatchEvent(new Event("storage"));
  keepTicket({ id: "own", token: "seat" });
  expect((await reload()).tickets.value.map(({ id }) => id)).toEqual(["own", "other"]);
});

test("a seat taken while storage was full joins the others once there is room", async () => {
  fillLocalStorage();
  (await reload()).keepTicket({ id: "own", token: "seat" });
  vi.unstubAllGlobals();
  localStorage.setItem(KEY, JSON.stringify([{ id: "other", token: "seat" }]));

  (await reload()).keepTicket({ id: "own" });

  expect(JSON.parse(localStorage.getItem(KEY) ?? "").map(({ id }: { id: string }) => id)).toEqual(["own", "other"]);
  expect(sessionStorage.getItem(KEY)).toBeNull();
});
