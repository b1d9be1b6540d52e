import type { Player } from "../games/types";
import type { SeatInfo, TableInfo } from "../wire.gen";
import { t } from "./text";

export const LEVELS = ["novice", "adept", "master", "random"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: Level) => t(`level.${level}`);

/** A lone bot goes by its level. Several go by the names in the record, which stay distinct when cut short. */
function seatName(seat: SeatInfo, seats: readonly SeatInfo[]): string {
  const isLoneBot = seats.every((other) => other === seat || !other.level);
  return seat.level && isLoneBot ? levelName(seat.level) : (seat.name ?? t("openSeat"));
}

export function playersOf({ seats, origin }: TableInfo): Player[] {
  return seats.map((seat) => ({
    seat: seat.seat,
    name: seatName(seat, seats),
    isBot: seat.kind === "bot" || seat.kind === "remote" || seat.covered,
    // A lesson's rivals are played by the page, which opens no socket for them.
    isAway: seat.kind === "human" && !seat.present && origin?.kind !== "guide",
  }));
}
