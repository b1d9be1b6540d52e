import { stored } from "../storage";
import { toast } from "../ui/notices";
import { t } from "./text";

/** What lets this browser act at a table. It never appears in an address. */
export interface Ticket {
  id: string;
  token?: string;
  hostToken?: string;
}

/** As many as the server sums up at once. */
const MOST_KEPT = 100;

let hasWarned = false;

/** The most recently used first. */
export const tickets = stored<Ticket[]>("tickets", [], {
  merge: (own, shared) =>
    [...own, ...shared.filter(({ id }) => !own.some((kept) => kept.id === id))].slice(0, MOST_KEPT),
  onFull() {
    if (!hasWarned) toast(t("storageFull"));
    hasWarned = true;
  },
});
export const playerName = stored("name", "");

export const ticketFor = (id: string): Ticket => tickets.value.find((ticket) => ticket.id === id) ?? { id };

export function keepTicket(change: Ticket): void {
  const ticket = { ...ticketFor(change.id), ...change };
  const others = tickets.value.filter(({ id }) => id !== ticket.id);
  tickets.value = ticket.token || ticket.hostToken ? [ticket, ...others].slice(0, MOST_KEPT) : others;
}

export const dropTicket = (id: string) => keepTicket({ id, token: undefined, hostToken: undefined });
