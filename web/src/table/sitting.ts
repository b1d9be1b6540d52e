import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Company, Game } from "../games/types";
import { Connection } from "../net/connection";
import type { Ticket } from "../net/tickets";
import type { TableState } from "../wire.gen";
import { playersOf } from "./players";

/** All that the parts of a table's screen share. */
export interface Sitting {
  connection: Connection;
  state: TableState;
  company: Company;
  game: Game;
  ticket: Ticket;
}

export function sittingOf(connection: Connection, state: TableState, game: Game, ticket: Ticket): Sitting {
  const { seat, table, result } = state;
  const company = { seat, players: playersOf(table), memoryAids: table.settings.memory_aids || result !== null };
  return { connection, state, game, ticket, company };
}

export function useConnection({ id, token }: Ticket): Connection {
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  useLayoutEffect(() => () => connection.close(), [connection]);
  return connection;
}
