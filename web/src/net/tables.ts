import { go } from "../router";
import type { Seat } from "../ui/seats";
import type { Created, Join, Joined, NewTable, TableState } from "../wire.gen";
import { api, randomId, tablePath } from "./http";
import { me, playAs } from "./player";
import { t } from "./text";
import { dropTicket, keepTicket, playerName, playerPortrait, ticketFor, tokensOf } from "./tickets";

export function createTable(table: NewTable): Promise<Created> {
  // Left to itself, the server lets bots race ahead until a socket is open.
  return api("POST", "tables", { body: { ...table, settings: { bot_pace: "steady", ...table.settings } } });
}

export function takeSeat(id: string, name: string, seat?: Seat): Promise<Joined> {
  return api("POST", tablePath(id, "join"), { body: { name, seat, guest: true, id: randomId() }, retry: true });
}

async function sit(id: string, join: Join): Promise<void> {
  const { token } = await api<Joined>("POST", tablePath(id, "join"), {
    body: { ...join, id: randomId() },
    retry: true,
  });
  keepTicket({ id, companions: [...(ticketFor(id).companions ?? []), token] });
}

/** Takes a seat for this device, beside any that it has. Unless it is a guest's, its name is the player's. */
export async function joinBeside(id: string, join: Join): Promise<void> {
  if (!join.guest && join.name) await playAs(join.name);
  await sit(id, join);
}

export const usualName = () => me.value?.typed_name ?? (playerName.value.trim() || t("player"));

const usualJoins = ({ seats }: NewTable): Join[] =>
  seats.includes("human") ? [{ name: usualName(), portrait: playerPortrait.value }] : [];

/** Makes a table, seats the people at this device, and goes there. */
export async function openTable(table: NewTable, joins = usualJoins(table)): Promise<void> {
  const own = joins.find(({ guest }) => !guest);
  if (own?.name) await playAs(own.name);
  const { id, host_token: hostToken } = await createTable(table);
  try {
    for (const join of joins) await sit(id, join);
  } catch (error) {
    // The form stays up for another try, and this table mustn't linger in "My games".
    dropTicket(id);
    throw error;
  }
  keepTicket({ id, hostToken });
  go("table", id);
}

/** Two tokens for one seat would make it two players. A token that is refused is left for its socket to explain. */
async function tokensBeside(id: string, seat: Seat): Promise<string[]> {
  const tokens = tokensOf(ticketFor(id));
  const stateOf = (token: string) => api<TableState>("GET", tablePath(id), { token }).catch(() => null);
  const states = await Promise.all(tokens.map(stateOf));
  return tokens.filter((_, index) => states[index]?.seat !== seat);
}

/** The seat takes the place of any that this device has, unless it is to be played `beside` them. */
export async function claimSeat(id: string, key: string, beside = false): Promise<void> {
  const joined = await api<Joined>("POST", tablePath(id, "claim"), { body: { key, id: randomId() }, retry: true });
  const companions = [...(beside ? await tokensBeside(id, joined.seat) : []), joined.token];
  keepTicket({ id, token: undefined, companions, ...(joined.host_token && { hostToken: joined.host_token }) });
}
