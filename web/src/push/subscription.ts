// Whether this browser wants alerts, and keeping its subscription in step with that, its player and the server's key.
import { effect, signal } from "@preact/signals";
import { language } from "../i18n";
import { ApiError, api } from "../net/http";
import { me } from "../net/player";
import { stored } from "../storage";
import type { PushKey } from "../wire.gen";
import { obstacleOf, thisBrowser } from "./obstacles";
import { forgetWords, keepWords } from "./words";

/** So that it doesn't compete with the page's own loading. */
const AFTER_LOAD_MS = 2000;
const RENEW_MS = 3_600_000;

const isWanted = stored("notify", false);
/** The player whose alerts reach this browser while the page is closed. */
export const pushedPlayer = stored<string | false>("pushed", false);
export const obstacle = signal(obstacleOf(thisBrowser()));
const isGranted = signal(thisBrowser().permission === "granted");
/** Why alerts need an open tab, though they are on. */
export const failure = signal<unknown>(null);

export const isOn = () => isWanted.value && isGranted.value && !obstacle.value;

function lookAgain(): void {
  obstacle.value = obstacleOf(thisBrowser());
  isGranted.value = thisBrowser().permission === "granted";
}

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("notifier.js");
  return navigator.serviceWorker.ready;
}

/** The worker of this server, and not that of another under a shorter path. */
export async function existingWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker?.getRegistration();
  return found?.scope === new URL("./", document.baseURI).href ? found : undefined;
}

function keyOf({ options }: PushSubscription): string {
  const text = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0))));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function subscribe(): Promise<void> {
  if (!("PushManager" in window)) throw new Error("no push");
  await keepWords();
  const [{ pushManager }, { key }] = await Promise.all([worker(), api<PushKey>("GET", "push", { retry: true })]);
  const old = await pushManager.getSubscription();
  if (old && keyOf(old) !== key) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await api("POST", "push/subscriptions", { body: subscription.toJSON(), retry: true });
}

async function unsubscribe(): Promise<void> {
  // Either half is enough: the push service tells the server of a subscription that has ended.
  await Promise.allSettled([
    forgetWords(),
    existingWorker().then(async (found) => (await found?.pushManager.getSubscription())?.unsubscribe()),
    me.peek() && api("DELETE", "push/subscriptions"),
  ]);
}

let [steps, renewedAt] = [Promise.resolve(), 0];

async function bringIntoStep(): Promise<void> {
  const player = me.peek();
  if (player === undefined) return;
  try {
    if (isOn() && player) await subscribe();
    else if (pushedPlayer.peek() || failure.peek()) await unsubscribe();
    pushedPlayer.value = isOn() && player ? player.id : false;
    [failure.value, renewedAt] = [null, Date.now()];
  } catch (error) {
    // A subscription that couldn't be renewed because the server is away or busy is still there.
    const mayPass = error instanceof ApiError && error.code !== "bad_request";
    if (!mayPass) pushedPlayer.value = false;
    failure.value = pushedPlayer.peek() === player?.id ? null : error;
  }
}

/** One at a time, since the switch can be flicked faster than a push service answers. */
function synchronise(): Promise<void> {
  steps = steps.then(bringIntoStep);
  return steps;
}

/** Call it from a tap, or the browser won't ask. */
export async function switchOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  lookAgain();
  isWanted.value = permission === "granted";
  await synchronise();
}

export function switchOff(): Promise<void> {
  isWanted.value = false;
  return synchronise();
}

export function watchSubscription(): void {
  effect(() => {
    me.value?.id;
    const later = setTimeout(synchronise, AFTER_LOAD_MS);
    return () => clearTimeout(later);
  });
  effect(() => {
    if (language.value && pushedPlayer.value) keepWords().catch(() => {});
  });
  // The player may be back from the browser's settings.
  addEventListener("focus", () => {
    const wasOn = isOn();
    lookAgain();
    if (isOn() !== wasOn || Date.now() > renewedAt + RENEW_MS) synchronise();
  });
}
