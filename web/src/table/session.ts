import { useLayoutEffect, useMemo } from "preact/hooks";
import { COVERS } from "../games/registry";
import type { Game, Seating } from "../games/types";
import { Connection } from "../net/connection";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import type { Ticket } from "../net/tickets";
import type { TableInfo, TableState } from "../wire.gen";
import { playersOf } from "./players";
import { canBeHosted, standsInForHost } from "./rules";

/** All that the parts of a table's screen share. */
export interface Session {
  connection: Connection;
  state: TableState;
  seating: Seating;
  game: Game;
  ticket: Ticket;
  /** When several seats play on this device. The rest is then the first one's, but `seating` is nobody's. */
  shared?: { seats: readonly Session[]; spectator: Session };
}

/** One for each seat that plays on this device. */
export const seatsHere = (session: Session) => session.shared?.seats ?? [session];

/** What may be drawn for whoever looks at this device. */
export const inSight = (session: Session) => session.shared?.spectator ?? session;

export function sessionOf(connection: Connection, state: TableState, game: Game, ticket: Ticket): Session {
  const { seat, table, result } = state;
  const seating = { seat, players: playersOf(table), memoryAids: table.settings.memory_aids || result !== null };
  return { connection, state, game, ticket, seating };
}

/** The token that gives this viewer the host's powers, if any does. */
export const hostingToken = ({ ticket, state }: Session) =>
  canBeHosted(state.table) ? (ticket.hostToken ?? (standsInForHost(state) ? ticket.token : undefined)) : undefined;

/** Posts to one of the table's routes that is safe to repeat. Resolves to whether it worked, and tells the player if not. */
export const request = ({ ticket }: Session, route: string, token: string | undefined, body = {}) =>
  tryTo(api("POST", tablePath(ticket.id, route), { token, body, retry: true }));

export const titleOf = (table: TableInfo) => COVERS.get(table.game)?.title() ?? table.game;

/** Whether the game is waiting for this viewer. */
export const isDue = ({ seat, view, result, table }: TableState) =>
  !result && !table.paused && !!seat && !!view?.to_act.includes(seat);

export function useConnection(ticket: Ticket): Connection {
  const connection = useMemo(() => new Connection(ticket), [ticket.id, ticket.token, ticket.hostToken]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  return connection;
}
