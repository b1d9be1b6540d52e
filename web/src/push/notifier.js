// The service worker. It shows pushes and leads from a notification to its page, and it serves no file.
// Its words come from the page, which keeps them in a cache in the reader's language: see words.ts.

const scope = () => self.registration.scope;

async function readWords() {
  const stored = await self.caches.match(`${scope()}alert-words`);
  return stored?.json();
}

/** In one pass, so that braces in a name stay text. */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, key) => values[key] ?? "");

function describe({ kind, game, name, number, ends }, { language, games, texts }) {
  const format = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const time = ends && new Date(1000 * ends).toLocaleString(language, format);
  const values = { game: games[game] ?? "Dragontable", name, number, time };
  const about = name ? fill(texts[`${kind}.body`] ?? texts.body, values) : values.game;
  return {
    title: fill(texts[kind] ?? "Dragontable", values),
    body: time ? `${about}\n${fill(texts.ends, values)}` : about,
  };
}

function addressOf({ kind, id, home = scope() }) {
  const screen = { challenge: "seek", accepted: "seek", round: "tournament" }[kind] ?? "table";
  return `${home}#/${screen}/${id}`;
}

/** It always shows something, because a browser ends the subscription of a worker that doesn't. */
async function show(alert) {
  const words = await readWords().catch(() => undefined);
  const { title, body } = words ? describe(alert, words) : { title: "Dragontable", body: alert.name };
  const [tag, timestamp] = [alert.id, 1000 * alert.at];
  const earlier = await self.registration.getNotifications({ tag });
  await self.registration.showNotification(title, {
    body,
    tag,
    timestamp,
    // A server that was killed before it noted a push sends it again.
    renotify: !earlier.some((each) => each.timestamp === timestamp),
    lang: words?.language,
    icon: "icon-192.png",
    badge: "badge.png",
    data: addressOf(alert),
  });
}

/** Without any query or `index.html` that a tab's address has picked up. */
function plain(address) {
  const { origin, pathname, hash } = new URL(address);
  return origin + pathname.replace(/index\.html$/, "") + hash;
}

async function open(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => plain(url) === plain(address));
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

async function subscribeAgain() {
  if (!(await readWords())) return;
  const { key } = await (await self.fetch(`${scope()}api/push`)).json();
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
  await self.fetch(`${scope()}api/push/subscriptions`, {
    method: "POST",
    headers: { "X-Dragontable-Page": self.location.protocol },
    body: JSON.stringify(subscription),
  });
}

// The worker of an earlier release can't show a push.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
