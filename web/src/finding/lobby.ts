import { useAnswer } from "../net/answers";
import type { PublicLobby } from "../wire.gen";

const EMPTY: PublicLobby = { waiting: [], open: [], playing: [], mine: [] };
const REFRESH_MS = 4000;

export interface Lobby extends PublicLobby {
  isPending: boolean;
  refresh: () => void;
}

/** While the server is away it is empty: what it offered may be gone. */
export function useLobby(everyMs = REFRESH_MS): Lobby {
  const { answer, isAway, isPending, askAgain } = useAnswer<PublicLobby>("lobby", { everyMs });
  return { ...((!isAway && answer) || EMPTY), isPending, refresh: askAgain };
}
