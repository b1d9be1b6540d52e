import { language } from "../../i18n";

/** A moment in the reader's own time zone, which it names. */
export function momentOf(seconds: number): string {
  const date = new Date(seconds * 1000);
  return date.toLocaleString(language.value, {
    weekday: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

const twoDigits = (count: number) => String(count).padStart(2, "0");

/** As a `datetime-local` field holds it. */
export function typedTime(date: Date): string {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");
  return `${day}T${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** Seconds since 1970, or null if the field is incomplete or the clocks skip that time. */
export function readTime(typed: string): number | null {
  const date = new Date(typed);
  return typedTime(date) === typed ? date.getTime() / 1000 : null;
}

/** The first half hour that is at least a quarter of an hour away. */
export function suggestedTime(now = new Date()): string {
  const date = new Date(now);
  date.setMinutes(Math.ceil((now.getMinutes() + 15) / 30) * 30);
  return typedTime(date);
}

const amount = (count: number, unit: string) =>
  new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "narrow" }).format(count);

/** "0:45", "17m", "1h 5m" or "2d 3h". Beside a set start, "17:05" would read as a time of day. */
export function countdownFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${amount(Math.floor(hours / 24), "day")} ${amount(hours % 24, "hour")}`;
  if (hours > 0) return `${amount(hours, "hour")} ${amount(minutes, "minute")}`;
  return minutes >= 10 ? amount(minutes, "minute") : `${minutes}:${twoDigits(seconds % 60)}`;
}
