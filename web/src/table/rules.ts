// What the page has to know of a table's rules, to offer only what the server will allow. Tested against the Python.
import type { TableInfo } from "../wire.gen";

/** In a game that has started. With more seats, a bot takes over. */
export const leavingResigns = (table: TableInfo) => table.seats.length === 2;
