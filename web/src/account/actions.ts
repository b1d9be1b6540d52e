// What changes this browser's player. Each leaves no seat of the last player behind.
import { api } from "../net/http";
import { adoptSeats, isNew, refreshMe } from "../net/player";
import { dropTokens, playerName } from "../net/tickets";
import type { SignIn, SignInCheck } from "../wire.gen";

async function leaving(request: () => Promise<unknown>): Promise<void> {
  const { own } = await adoptSeats();
  await request();
  dropTokens(own);
  playerName.value = "";
}

export const checkSignIn = (body: SignIn) => api<SignInCheck>("POST", "sign-in/check", { body });

/** Whether the browser's present player has nothing but seats, which can come along without asking. */
export const isThrowaway = ({ present }: SignInCheck) =>
  !!present?.can_merge && !present.has_played && !present.is_kept;

export async function signIn(body: SignIn): Promise<void> {
  const request = () => api("POST", "sign-in", { body });
  await (body.present === "leave" ? leaving(request) : request());
  isNew.value = false;
  // Even if it is the player that this browser had before, whose old tokens have stopped working.
  await adoptSeats().catch(() => {});
  await refreshMe();
}

export const signOutOther = (device: string) => api("DELETE", `me/devices/${device}`);

export const signOut = (device: string) => leaving(() => signOutOther(device)).then(refreshMe);

export const deleteMe = () => leaving(() => api("DELETE", "me")).then(refreshMe);
