// What the page says and sounds when something happens. In the game it follows events, never a bare change of view.
import { useEffect, useRef } from "preact/hooks";
import { useFreshEvents } from "../games/events";
import { COVERS } from "../games/registry";
import { duration } from "../i18n";
import { announce, toast } from "../ui/notices";
import { playSound } from "../ui/sound";
import { isOfferedRematch } from "./rematch";
import { standsInForHost } from "./rules";
import type { Session } from "./session";
import { t } from "./text";

const BETWEEN_SOUNDS = 0.25;

export function useEventNews({ connection, game, seating }: Session): void {
  useFreshEvents(connection.events.value, (fresh) => {
    const narrations = fresh.flatMap((event) => game.tell(event, seating) ?? []);
    const spoken = narrations.flatMap(({ text, spoken = text }) => spoken ?? []);
    if (spoken.length > 0) announce(spoken.join("\n"));
    if (document.hidden) return;
    const sounds = new Set(narrations.flatMap(({ sound }) => sound ?? []));
    for (const [index, sound] of [...sounds].slice(0, 3).entries()) playSound(sound, index * BETWEEN_SOUNDS);
  });
}

function useChange<T>(value: T, onChange: () => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (value !== before.current) onChange();
    before.current = value;
  }, [value]);
}

/** Tells of changes to how the table is run, which leave no line in the chat. */
export function useTableNews({ state, ticket }: Session): void {
  const { turn_seconds: turn, deadline_seconds: deadline, timer_seconds: timer } = state.table.settings;
  const standsIn = standsInForHost(state) && !ticket.hostToken && state.table.has_host !== false;
  const isOffered = isOfferedRematch(state);
  useChange(turn, () => toast(turn ? t("turnClock.on", { time: duration(turn) }) : t("turnClock.off")));
  useChange(deadline, () => toast(deadline ? t("deadline.on", { time: duration(deadline) }) : t("deadline.off")));
  const timerWords = COVERS.get(state.table.game)?.timer;
  useChange(timer, () => timerWords && toast(timerWords.changed(duration(timer))));
  useChange(standsIn, () => standsIn && toast(t("hostGone")));
  useChange(isOffered, () => {
    if (!isOffered) return;
    announce(t("rematchOffered"));
    playSound("offer");
  });
}
