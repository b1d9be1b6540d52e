import { useEffect, useRef, useState } from "preact/hooks";
import { duration, timeLeft } from "../i18n";
import { classes } from "./classes";
import { announce } from "./notices";
import { playSound } from "./sound";
import { t } from "./text";

export interface Clock {
  /** By this device's `Date.now()`. */
  endsAt: number;
  /** Its whole length, in seconds. */
  length: number;
  /** The seconds left, while it stands still. */
  stoppedAt?: number | null;
}

const WARNINGS = [30, 10];
const URGENT = 10;

export function secondsLeft({ endsAt, length, stoppedAt }: Clock): number {
  return Math.max(0, Math.min(length, Math.ceil(stoppedAt ?? (endsAt - Date.now()) / 1000)));
}

/** Draws its component again whenever the whole seconds change. */
export function useSecondsLeft(clock: Clock): number {
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setShown(secondsLeft(clock)), 200);
    return () => clearInterval(ticker);
  }, [clock]);
  return secondsLeft(clock);
}

function face(seconds: number): string {
  // The browser's own narrow units don't fit the ring in every language.
  const hours = Math.floor(seconds / 3600);
  if (hours > 0)
    return hours < 48 ? t("ring.hours", { count: hours }) : t("ring.days", { count: Math.floor(hours / 24) });
  return seconds > 99 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : String(seconds);
}

/** A ring that runs down, 2.5em across. With `warns`, it speaks and chimes at 30 and 10 seconds. */
export function Timer({ clock, warns = true }: { clock: Clock; warns?: boolean }) {
  const seconds = useSecondsLeft(clock);
  const before = useRef(seconds);
  useEffect(() => {
    if (warns && WARNINGS.some((mark) => before.current > mark && seconds <= mark)) {
      announce(t("timeLeft", { time: duration(seconds) }));
      playSound("warning");
    }
    before.current = seconds;
  }, [seconds, warns]);
  return (
    <span
      class={classes("timer", seconds <= URGENT && "timer-urgent")}
      role="timer"
      translate={false}
      aria-label={t("timeLeft", { time: timeLeft(seconds, "long") })}
    >
      <span class="timer-dial">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" />
          <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray={`${seconds / clock.length} 1`} />
        </svg>
        <span class={classes(seconds > 99 && "timer-long")}>{face(seconds)}</span>
      </span>
    </span>
  );
}
