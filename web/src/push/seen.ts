// Telling the server that a person is looking at a table, so that it sends them no alert for what they can see.
import { useEffect } from "preact/hooks";
import { ownSeat } from "../table/rules";
import { type Session, seatsHere } from "../table/session";
import { idleSeconds, SIGNS_OF_LIFE } from "../ui/attention";
import { existingWorker } from "./subscription";

/** A tab that is in front, but untouched for longer than this, may have been walked away from. */
const ATTENTION_SECONDS = 30;
/** The server counts on hearing this every 30 s from a slow table whose deadline is near. */
const REPEAT_MS = 15_000;

const isLooking = () => !document.hidden && document.hasFocus() && idleSeconds() < ATTENTION_SECONDS;

async function closeNotifications(tag: string): Promise<void> {
  for (const notification of (await (await existingWorker())?.getNotifications({ tag })) ?? []) notification.close();
}

export function useSeen(session: Session): void {
  const own = seatsHere(session).find(({ state }) => ownSeat(state)?.player);
  const { table, version, result } = (own ?? session).state;
  const isSlow = table.settings.pace === "slow";
  const connection = own?.connection.isLive.value ? own.connection : undefined;
  useEffect(() => {
    if (!connection) return;
    let nextAt = 0;
    function tell() {
      if (Date.now() < nextAt || !isLooking()) return;
      if (nextAt === 0) closeNotifications(table.id).catch(() => {});
      nextAt = isSlow && !result ? Date.now() + REPEAT_MS : Number.POSITIVE_INFINITY;
      connection?.seen();
    }
    tell();
    const timer = setInterval(tell, REPEAT_MS / 3);
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, tell, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, tell, true);
    };
  }, [connection, isSlow && version, table.paused, table.rematch, !result]);
}
