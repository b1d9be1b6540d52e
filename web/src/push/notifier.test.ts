import { beforeAll, expect, test, vi } from "vitest";
import { COVERS } from "../games/registry";
import { loadMessages } from "../i18n";
import en from "./messages/en.json";
import source from "./notifier.js?raw";
import { words } from "./words";

const SCOPE = "https://club.example/games/";
const [game = ""] = COVERS.keys();
const title = () => COVERS.get(game)?.title();

type Shown = NotificationOptions & { title: string; renotify: boolean };

function startWorker({ hasWords = true, tabs = [] as object[] } = {}) {
  const listeners: Record<string, (event: object) => void> = {};
  const shown: Shown[] = [];
  const self = {
    addEventListener: (name: string, listener: (event: object) => void) =>
      Object.assign(listeners, { [name]: listener }),
    caches: { match: async () => (hasWords ? Response.json(words()) : undefined) },
    clients: { matchAll: async () => tabs, openWindow: vi.fn() },
    fetch: vi.fn(async (..._: unknown[]) => Response.json({ key: "the key" })),
    location: new URL(SCOPE),
    registration: {
      scope: SCOPE,
      getNotifications: async ({ tag }: Shown) => shown.filter((each) => each.tag === tag),
      showNotification: (title: string, options: Shown) => shown.push({ ...options, title }),
      pushManager: { subscribe: async (options: object) => options },
    },
  };
  new Function("self", source)(self);
  const fire = (name: string, event = {}) => new Promise((waitUntil) => listeners[name]?.({ ...event, waitUntil }));
  async function push(alert: object) {
    await fire("push", { data: { json: () => ({ id: "t1", game, number: 3, at: 1, ...alert }) } });
    return shown.at(-1);
  }
  return { self, fire, push };
}

beforeAll(() => loadMessages());

test("the worker is given every message of an alert", () => {
  const keys = Object.keys(en).filter((key) => key.startsWith("alert."));
  expect(Object.keys(words().texts).map((name) => `alert.${name}`)).toEqual(keys);
});

test("each alert has its words and its address, and a name stays text", async () => {
  const { push } = startWorker();
  expect(await push({ kind: "turn", name: "{game} $&" })).toMatchObject({
    title: "Your turn",
    body: `${title()} with {game} $&`,
    data: `${SCOPE}#/table/t1`,
  });
  expect(await push({ kind: "round", name: "Cup" })).toMatchObject({
    title: "Round 3 has begun",
    data: `${SCOPE}#/tournament/t1`,
  });
  expect(await push({ kind: "challenge", name: "Bo", home: "https://new.example/" })).toMatchObject({
    body: `Bo challenges you to ${title()}`,
    data: "https://new.example/#/seek/t1",
  });
  expect((await push({ kind: "accepted" }))?.data).toBe(`${SCOPE}#/seek/t1`);
  expect((await push({ kind: "deadline", ends: 1_800_000_000 }))?.body).toMatch(/\nDeadline: Jan 1[45], \d+:\d\d/);
});

test("something is shown even without words for it", async () => {
  expect(await startWorker().push({ kind: "later" })).toMatchObject({ title: "Dragontable", body: title() });
  expect(await startWorker({ hasWords: false }).push({ kind: "turn" })).toMatchObject({ title: "Dragontable" });
});

test("a push that comes twice rings once", async () => {
  const { push } = startWorker();
  const rings = async (at: number) => (await push({ kind: "turn", at }))?.renotify;
  expect([await rings(1), await rings(1), await rings(2)]).toEqual([true, false, true]);
});

test("a tap goes to the tab that has the table, or opens one", async () => {
  const tab = { url: `${SCOPE}index.html?fbclid=x#/table/t1`, focus: vi.fn() };
  const { self, fire } = startWorker({ tabs: [{ url: "https://club.example/#/table/t2" }, tab] });
  for (const id of ["t1", "t2"]) {
    await fire("notificationclick", { notification: { data: `${SCOPE}#/table/${id}`, close() {} } });
  }
  expect(tab.focus).toHaveBeenCalledOnce();
  expect(self.clients.openWindow.mock.calls).toEqual([[`${SCOPE}#/table/t2`]]);
});

test("a subscription that the browser has ended is made again, unless alerts are off", async () => {
  const [on, off] = [startWorker(), startWorker({ hasWords: false })];
  for (const { fire } of [on, off]) await fire("pushsubscriptionchange");
  expect(on.self.fetch).toHaveBeenLastCalledWith(
    `${SCOPE}api/push/subscriptions`,
    expect.objectContaining({ body: expect.stringContaining("the key") }),
  );
  expect(off.self.fetch).not.toHaveBeenCalled();
});
