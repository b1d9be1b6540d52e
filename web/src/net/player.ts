// The player whom this browser is signed in as. The token is in a cookie that the page can't read.
import { signal } from "@preact/signals";
import type { Account, Me } from "../wire.gen";
import { ApiError, api } from "./http";
import { untilAnswered } from "./retry";
import { playerName } from "./tickets";

/** Undefined until the server has said, and null if this browser has no player. */
export const me = signal<Account | null | undefined>(undefined);

export async function refreshMe(): Promise<Account | null> {
  const { player } = await api<Me>("GET", "me");
  if (JSON.stringify(player) !== JSON.stringify(me.peek())) me.value = player;
  return player;
}

/** Finds out who the player is, and again whenever another tab or device may have changed that. */
export function watchMe(): void {
  untilAnswered(refreshMe, new AbortController().signal, () => {}).catch(() => {
    me.value ??= null;
  });
  addEventListener("visibilitychange", () => document.hidden || refreshMe().catch(() => {}), true);
}

/** Makes a player of this name, unless the browser already has one. */
export async function becomePlayer(name: string): Promise<Account> {
  const known = await refreshMe();
  if (known) return known;
  await api("POST", "players", { body: { name } });
  const made = await refreshMe();
  if (!made) throw new ApiError("noCookies");
  playerName.value = made.typed_name;
  return made;
}
