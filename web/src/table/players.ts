import type { Player } from "../games/types";
import type { SeatInfo, TableInfo } from "../wire.gen";
import { t } from "./text";

export const LEVELS = ["novice", "adept", "master", "random"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: Level) => t(`level.${level}`);

function seatName(seat: SeatInfo, seats: readonly SeatInfo[]): string {
  if (!seat.level) return seat.name ?? t("openSeat");
  const alike = seats.filter(({ level }) => level === seat.level);
  return alike.length > 1 ? `${levelName(seat.level)} ${alike.indexOf(seat) + 1}` : levelName(seat.level);
}

/** Bots are named in the reader's language. */
export function playersOf({ seats, origin }: TableInfo): Player[] {
  return seats.map((seat) => ({
    seat: seat.seat,
    name: seatName(seat, seats),
    isBot: seat.kind === "bot" || seat.kind === "remote" || seat.covered,
    // A lesson's rivals are played by the page, which opens no socket for them.
    isAway: seat.kind === "human" && !seat.present && origin?.kind !== "guide",
  }));
}
