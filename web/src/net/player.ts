// The player whom this browser is signed in as. The token is in a cookie that the page can't read.
import { computed, effect, signal } from "@preact/signals";
import { route } from "../router";
import { stored } from "../storage";
import type { Account, Adopted, Me } from "../wire.gen";
import { ApiError, api } from "./http";
import { untilAnswered } from "./retry";
import { dropTokens, playerName, tickets, tokensOf } from "./tickets";

/** Undefined until the server has said, and null if this browser has no player. */
export const me = signal<Account | null | undefined>(undefined);
/** The server hasn't answered since the page was loaded. */
export const isUnreachable = computed(() => hasFailed.value && me.value === undefined);
const hasFailed = signal(false);
export const isBanned = signal(false);
/** Whether the player was made during this visit, and so may be someone who already has one. */
export const isNew = signal(false);

/** The player who was last given this browser's seats. Null if it has never had a player. */
const lastPlayer = stored<string | null>("player", null);

/** Gives the player the seats that this browser holds. */
export async function adoptSeats(): Promise<Adopted> {
  const tables = tickets.value.map((ticket) => ({
    id: ticket.id,
    tokens: [...tokensOf(ticket), ticket.hostToken ?? []].flat(),
  }));
  if (tables.length === 0) return { own: [], refused: [] };
  const adopted = await api<Adopted>("POST", "me/tables", { body: { tables }, retry: true });
  // They would stand in the way of the player's own.
  dropTokens(adopted.refused);
  return adopted;
}

let latest = 0;

export async function refreshMe(): Promise<Account | null> {
  const asked = ++latest;
  const { player, is_banned } = await api<Me>("GET", "me");
  if (asked !== latest && me.peek() !== undefined) return player;
  isBanned.value = !!is_banned;
  if (JSON.stringify(player) !== JSON.stringify(me.peek())) me.value = player;
  if (player && player.id !== lastPlayer.value) {
    const note = () => {
      lastPlayer.value = player.id;
    };
    // If it fails, the next visit tries again.
    adoptSeats().then(note, () => {});
  }
  return player;
}

/** Makes a player of this name, unless the browser already has one. */
export async function becomePlayer(name: string): Promise<Account> {
  const known = me.value === undefined ? await refreshMe() : me.value;
  if (known) return known;
  if (!navigator.cookieEnabled) throw new ApiError("noCookies");
  try {
    await api("POST", "players", { body: { name } });
    isNew.value = true;
  } catch (error) {
    // Another tab has made one.
    if ((error as ApiError).detail?.reason !== "player.exists") throw error;
  }
  const made = await refreshMe();
  if (!made) throw new ApiError("noCookies");
  return made;
}

export async function renameMe(name: string): Promise<Account> {
  const renamed = await api<Account>("POST", "me/name", { body: { name } });
  me.value = renamed;
  return renamed;
}

/** For a name that was typed to take a seat: it makes the player or renames them. If none can be made, it does nothing. */
export async function playAs(name: string): Promise<void> {
  if (!playerName.value.trim()) return;
  const known = me.value;
  if (known && known.typed_name !== name) await renameMe(name);
  await becomePlayer(name).catch((error: ApiError) => {
    if (error.code === "bad_name" || error.code === "offline") throw error;
  });
}

/** A browser that has played before there were players gets one by the name that it last used. */
async function welcomeBack(): Promise<void> {
  const name = playerName.value.trim();
  if (me.value || isBanned.value || lastPlayer.value !== null || !name || tickets.value.length === 0) return;
  // At once, so that no other tab does the same.
  lastPlayer.value = "";
  await becomePlayer(name);
}

/** Finds out who the player is, and again whenever another tab or device may have changed that. */
export function watchMe(): void {
  untilAnswered(refreshMe, new AbortController().signal, () => {
    hasFailed.value = true;
  })
    .then(welcomeBack)
    .catch(() => {
      me.value ??= null;
    });
  addEventListener("visibilitychange", () => document.hidden || refreshMe().catch(() => {}), true);
  // An edit of a name field that is never sent is forgotten with its screen.
  effect(() => {
    if (route.value && me.value) playerName.value = me.value.typed_name;
  });
}
