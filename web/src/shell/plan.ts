// What the form for a new table holds, and the requests that follow from it.
import type { Options } from "../games/types";
import { usualName } from "../net/tables";
import { playerName, playerPortrait } from "../net/tickets";
import { type Character, portraitOf } from "../table/lobby/cast";
import { freePortrait, type Portrait } from "../table/lobby/pickers";
import type { Level } from "../table/players";
import { SEATS, type Seat } from "../ui/seats";
import type { Join, NewSettings, NewTable } from "../wire.gen";
import { t } from "./text";

/** `human` is a friend elsewhere, and `here` someone at this device. */
export type Occupant = NewTable["seats"][number] | "here";

export interface Companion {
  name?: string;
  portrait?: Portrait;
}

export interface Plan {
  /** Who has the first seat if the host doesn't play. */
  first?: Occupant;
  others: Occupant[];
  companions?: Partial<Record<Seat, Companion>>;
  options: Options;
  settings: NewSettings;
}

export type PlannedSeat = { seat: Seat; name: string } & (
  | { kind: "host" | "here"; portrait: Portrait }
  | { kind: "human"; portrait?: undefined }
  | { kind: Level; portrait: string; character: Character }
);

/** `cast` has a character for every seat, which counts if a bot has that seat. */
export function seatsOf(plan: Plan, cast: readonly Character[]): PlannedSeat[] {
  const seats: PlannedSeat[] = [];
  const isShared = [plan.first, ...plan.others].includes("here");
  for (const [index, kind] of [plan.first ?? ("host" as const), ...plan.others].entries()) {
    const [seat, character] = [SEATS[index] as Seat, cast[index] as Character];
    if (kind === "human") seats.push({ seat, kind, name: "" });
    else if (kind === "host" || kind === "here") {
      const wanted =
        kind === "host" ? { name: playerName.value, portrait: playerPortrait.value } : plan.companions?.[seat];
      const name = wanted?.name?.trim() || (isShared ? t("playerNumber", { number: index + 1 }) : usualName());
      seats.push({ seat, kind, name, portrait: freePortrait(wanted?.portrait, seats) });
    } else seats.push({ seat, kind, name: character, character, portrait: portraitOf(character) });
  }
  return seats;
}

export const isPerson = ({ kind }: PlannedSeat) => kind === "host" || kind === "here" || kind === "human";

export function seatingOf(seats: readonly PlannedSeat[]): Pick<NewTable, "seats" | "characters"> {
  return {
    seats: seats.map((seat) => ("character" in seat ? seat.kind : "human")),
    characters: seats.map((seat) => ("character" in seat ? seat.character : null)),
  };
}

/** A plan keeps its choice of hints for when it isn't rated. The form shows them as off meanwhile. */
export const settingsOf = ({ settings }: Plan): NewSettings =>
  settings.rated ? { ...settings, hints: false } : settings;

/** For the people at this device. */
export const joinsOf = (seats: readonly PlannedSeat[]): Join[] =>
  seats.flatMap((each) =>
    each.kind === "host" || each.kind === "here"
      ? { seat: each.seat, name: each.name, portrait: each.portrait, guest: each.kind === "here" }
      : [],
  );
