// What the page has to know of a table's rules, to offer only what the server will allow. Tested against the Python.
import type { SeatInfo, TableInfo, TableState } from "../wire.gen";

/** What a table's state and a summary in "My games" have in common. */
export type Viewer = Pick<TableState, "seat" | "table">;

export const isPerson = ({ kind }: SeatInfo) => kind === "human" || kind === "remote";

/** Whether the lobby is waiting for someone to take this seat. */
export const isAwaited = ({ kind }: SeatInfo) => kind === "open" || kind === "invited";

export const ownSeat = ({ seat, table }: Viewer) => table.seats.find((info) => info.seat === seat);

/** In a game that has started. With more seats, a bot takes over. */
export const leavingResigns = (table: TableInfo) => table.seats.length === 2;

/** A rated or tournament table. Nobody has power over its game, and its seats belong to players. */
export const isStrict = ({ settings, tournament }: TableInfo) => !!settings.rated || !!tournament;

/** Whether the host's powers still do anything. */
export const canBeHosted = (table: TableInfo) => !isStrict(table) || table.status === "lobby";

/** For whoever has the host's powers. */
export const canSetClocks = (table: TableInfo) =>
  table.status !== "over" &&
  canBeHosted(table) &&
  !(isStrict(table) && table.seats.some(({ player }) => player && player !== table.host_player));

/** The timeout with which a player of a rated game forfeits. */
export const RATED_TIMEOUTS = { live: 3, slow: 2 };

export const isOnLastTimeout = ({ timeouts = 0 }: SeatInfo, { timeout_limit }: TableInfo) =>
  timeouts + 1 === timeout_limit;

/** The person whose turn's clock is running. */
export const onTheClock = ({ view, clock, table }: TableState) =>
  table.seats.find(
    (info) => clock?.kind === "turn" && clock.running && info.seat === view?.to_act[0] && isPerson(info),
  );

export function aboutToForfeit(state: TableState): SeatInfo | undefined {
  const seat = onTheClock(state);
  return seat && isOnLastTimeout(seat, state.table) ? seat : undefined;
}

/** Whether this viewer has the host's powers because the host is gone. */
export const standsInForHost = ({ seat, table }: TableState) =>
  seat !== null && !!table.host_gone && table.status !== "over";

/** Whether someone who stands in for the host may put a bot in this seat, or open it. */
export const isVacant = (seat: SeatInfo, { status }: TableInfo) => (isPerson(seat) ? seat.covered : status === "lobby");

/** A turn clock that is longer than this doesn't keep a player from being hurried. */
const LONG_TURN_SECONDS = 300;

/** The person whom this viewer could put on a countdown. In a pause it is the host instead. */
export function playerToHurry({ seat, view, clock, table }: TableState): SeatInfo | undefined {
  if (clock && (clock.kind === "timer" || clock.seconds <= LONG_TURN_SECONDS)) return;
  if (!seat || table.status !== "playing" || table.paused || table.settings.pace !== "live") return;
  if (isStrict(table) || table.wait) return;
  const awaited = table.seats.find((info) => info.seat === view?.to_act[0]);
  if (awaited && awaited.seat !== seat && isPerson(awaited) && !awaited.covered && awaited.cover_in === null) {
    return awaited;
  }
}

/** Whether the viewer has a place at this finished table's rematch. */
export const hasRematchSeat = ({ seat, table }: Viewer) =>
  !!table.rematch && !!seat && !!table.rematch_seats?.includes(seat);
