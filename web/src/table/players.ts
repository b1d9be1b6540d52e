import { t as accountText } from "../account/text";
import type { Player } from "../games/types";
import type { Face } from "../ui/faces";
import type { SeatInfo, TableInfo } from "../wire.gen";
import { t } from "./text";

export const LEVELS = ["novice", "adept", "master", "random"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: Level) => t(`level.${level}`);

export function presenceOf({ kind, present, covered }: SeatInfo) {
  if (kind !== "human") return kind === "remote" ? "bot" : kind;
  return covered ? "covered" : present ? "here" : "away";
}

export const presenceText = (seat: SeatInfo) =>
  seat.level ? t("presence.level", { level: levelName(seat.level) }) : t(`presence.${presenceOf(seat)}`);

/** The server names a deleted player, and marks a guest among strangers, in English. */
export function shownName({ name, player }: Pick<SeatInfo, "name" | "player">): string {
  if (!name || player) return name ?? t("openSeat");
  return name
    .replace(/^Former player(?=( \d)?$)/, accountText("formerPlayer"))
    .replace(/ \(guest\)(?=( \d)?$)/, accountText("guestMark"));
}

export function playersOf({ seats, origin }: TableInfo): Player[] {
  return seats.map((seat) => ({
    seat: seat.seat,
    name: shownName(seat),
    level: seat.level ? levelName(seat.level) : undefined,
    isBot: seat.kind === "bot" || seat.kind === "remote" || seat.covered,
    // A lesson's rivals are played by the page, which opens no socket for them.
    isAway: seat.kind === "human" && !seat.present && origin?.kind !== "guide",
  }));
}

/** In seat order. An open seat has no portrait, and a colour that nobody has. */
export function facesOf({ seats }: TableInfo): Face[] {
  const spare = seats.map((_, colour) => colour).filter((colour) => seats.every((seat) => seat.colour !== colour));
  return seats.map(({ colour, portrait }) => ({ colour: colour ?? spare.shift() ?? 0, portrait: portrait ?? "" }));
}
