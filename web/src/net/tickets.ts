import { stored } from "../storage";
import { toast } from "../ui/notices";
import type { Join } from "../wire.gen";
import { t } from "./text";

/** What lets this browser act at a table. It never appears in an address. */
export interface Ticket {
  id: string;
  token?: string;
  hostToken?: string;
  /** The tokens of further seats that are played on this device. */
  companions?: string[];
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
export const playerPortrait = stored<Join["portrait"]>("portrait", null);

export const ticketFor = (id: string): Ticket => tickets.value.find((ticket) => ticket.id === id) ?? { id };

/** Of every seat that is played on this device. */
export const tokensOf = ({ token, companions = [] }: Ticket) => (token ? [token, ...companions] : companions);

/** When the first seat is lost, a companion's takes its place. */
export function keepTicket(change: Ticket): void {
  const changed = { ...ticketFor(change.id), ...change };
  const [token, ...companions] = new Set(tokensOf(changed));
  const ticket = { ...changed, token, companions: companions.length > 0 ? companions : undefined };
  const others = tickets.value.filter(({ id }) => id !== ticket.id);
  tickets.value = ticket.token || ticket.hostToken ? [ticket, ...others].slice(0, MOST_KEPT) : others;
}

/** Forgets one of the device's seats. */
export function dropToken(id: string, lost: string): void {
  keepTicket({ id, token: undefined, companions: tokensOf(ticketFor(id)).filter((token) => token !== lost) });
}

/** Forgets these tokens at every table, and leaves the tickets in their order. */
export function dropTokens(lost: readonly string[]): void {
  if (lost.length === 0) return;
  tickets.value = tickets.value.flatMap((ticket) => {
    const [token, ...rest] = tokensOf(ticket).filter((each) => !lost.includes(each));
    const hostToken = lost.includes(ticket.hostToken ?? "") ? undefined : ticket.hostToken;
    return token || hostToken ? { id: ticket.id, token, hostToken, companions: rest.length ? rest : undefined } : [];
  });
}

export const dropTicket = (id: string) => keepTicket({ id, token: undefined, hostToken: undefined, companions: [] });
