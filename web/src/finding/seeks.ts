// The requests about seeks and challenges, and the words for them.
import { COVERS } from "../games/registry";
import { duration } from "../i18n";
import { api } from "../net/http";
import { keepTicket, ticketFor } from "../net/tickets";
import { go } from "../router";
import type { SeekMade, SeekState } from "../wire.gen";
import { t } from "./text";

export type Terms = Pick<SeekState, "game" | "players" | "pace" | "rated">;

export const termsOf = ({ game, players, pace, rated }: Terms): Terms => ({ game, players, pace, rated });

export const isSame = (a: Terms, b: Terms) => JSON.stringify(termsOf(a)) === JSON.stringify(termsOf(b));

export const seekPath = (id: string, ...rest: string[]) => ["seeks", encodeURIComponent(id), ...rest].join("/");

/** With a rival it is a challenge. It goes to the seek's own address, so that a reload asks for nothing new. */
export async function seek(terms: Terms, rival?: string, open = go): Promise<void> {
  const body = { ...termsOf(terms), rival };
  const { id } = await api<SeekMade>("POST", rival ? "challenges" : "seeks", { body, retry: true });
  open("seek", id);
}

export const cancel = (id: string) => api("DELETE", seekPath(id), { retry: true });

export const accept = (id: string) => api<SeekState>("POST", seekPath(id, "accept"), { retry: true });

export function keepSeat({ table, token }: SeekState): void {
  if (table && token && !ticketFor(table).token) keepTicket({ id: table, token });
}

export const titleOf = ({ game }: Pick<Terms, "game">) => COVERS.get(game)?.title() ?? game;

export const iconOf = ({ game }: Pick<Terms, "game">) => COVERS.get(game)?.icon;

/** A line that breaks only between its parts. */
const dotted = (parts: string[]) => parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");

export const describe = (terms: Terms, ...more: string[]) => `${titleOf(terms)}\u00a0· ${kindOf(terms, ...more)}`;

/** "Live · Rated", after the number of players if the game leaves a choice. */
export function kindOf({ game, players, pace, rated }: Terms, ...more: string[]): string {
  const range = COVERS.get(game)?.players;
  const size = range?.min === range?.max ? [] : [t("players", { count: players })];
  return dotted([...size, t(`pace.${pace}`), t(rated ? "rated" : "casual"), ...more]);
}

/** How a seek stands, for the player `me`. */
export function newsOf(state: SeekState, me: string): string {
  const { status, player, rival, accepted } = state;
  if (!rival) return t(`seek.${status === "declined" ? "cancelled" : status}`);
  const isMine = player.id === me;
  const name = (isMine ? rival : player).name;
  return t(`${isMine ? "sent" : "received"}.${accepted ? "accepted" : status}`, { name });
}

export const expiryOf = ({ expires_in }: SeekState) => t("expires", { time: duration(expires_in) });
