import { useEffect, useRef } from "preact/hooks";
import { sleep } from "../net/http";
import { isOn, pushedPlayer, worker } from "../push/subscription";
import { stored } from "../storage";
import { announce, toast } from "../ui/notices";
import { useTitle } from "../ui/Page";
import { canBeHeard, playSound, type Sound } from "../ui/sound";
import type { TableState } from "../wire.gen";
import { ownSeat } from "./rules";
import { isDue, titleOf } from "./session";
import { t } from "./text";

/** The alerts that some tab has given lately. */
const given = stored<string[]>("alerts", []);
const LOCK_MS = 2000;

/** Whether this tab is the one to give an alert. Only a tab that can give it asks, so that none is swallowed. */
async function claim(alert: string): Promise<boolean> {
  const isFirst = () => {
    if (given.value.includes(alert)) return false;
    given.value = [...given.value.slice(-19), alert];
    return true;
  };
  // The tab that is being looked at gets a head start.
  if (!document.hasFocus()) await sleep(150 + 300 * Math.random());
  if (!navigator.locks) return isFirst();
  // The lock is held until the other tabs have seen what was stored.
  return new Promise((resolve) => {
    navigator.locks.request(alert, { ifAvailable: true }, (lock) => {
      resolve(lock !== null && isFirst());
      return sleep(LOCK_MS);
    });
  });
}

async function notify(title: string, options: NotificationOptions): Promise<void> {
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => window.focus();
    addEventListener("focus", () => notification.close(), { once: true });
  } catch {
    // Phones show notifications only through a service worker.
    await (await worker()).showNotification(title, { ...options, data: location.href });
  }
}

/** Whether the server sends this browser a push for the seat's turn. At a live table it does so only with no tab open. */
const isPushed = (state: TableState) =>
  state.table.settings.pace === "slow" && ownSeat(state)?.player === pushedPlayer.value;

/** A sound and a notification, from one tab only. Without a `body` there is no notification. */
export async function giveAlert(id: string, title: string, body: string | null, sound: Sound): Promise<void> {
  if (canBeHeard() && (await claim(`sound ${id}`))) playSound(sound, 0.6);
  if (isOn() && body !== null && (await claim(`notification ${id}`)) && !document.hasFocus()) {
    await notify(title, { body, tag: id, icon: "icon-192.png" });
  }
}

const alertOnce = (turn: string, title: string, state: TableState, sound: Sound) =>
  giveAlert(turn, title, isPushed(state) ? null : titleOf(state.table), sound);

/** The tab's title, a sound and a notification say "your turn", and nothing about the position. */
export function useTurnAlert(state: TableState): void {
  const turn = isDue(state) && `${state.table.id} ${state.view?.phase}`;
  const gameTitle = titleOf(state.table);
  const wasDue = useRef(false);
  useTitle(turn ? `● ${t("yourTurn")} · ${gameTitle}` : `${gameTitle} · Dragontable`);
  useEffect(() => {
    if (turn && !wasDue.current) announce(t("yourTurn"));
    // One phase can follow another with the same seat to act. Someone who is looking needs no second alert.
    if (turn && !(wasDue.current && document.hasFocus())) alertOnce(turn, t("yourTurn"), state, "turn").catch(() => {});
    wasDue.current = !!turn;
  }, [turn]);
}

const LAST_WARNING = 10;

/** For as long as the others have this player on a countdown. */
export function useHurriedAlert(state: TableState, text: string, seconds: number): void {
  const { table, version } = state;
  const isLastWarning = seconds <= LAST_WARNING;
  useEffect(() => {
    // The countdown itself is in sight, unless a sheet is over it.
    if (document.querySelector("dialog[open]")) toast(text);
    else announce(text);
    // One pause can follow another at the same version, so the minute tells them apart.
    const alert = `${table.id} ${version} hurried ${isLastWarning} ${Math.floor(Date.now() / 60_000)}`;
    alertOnce(alert, text, state, "horn").catch(() => {});
  }, [isLastWarning]);
}
