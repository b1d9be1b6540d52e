import { useEffect, useState } from "preact/hooks";
import { api } from "../net/http";
import { me } from "../net/player";
import type { PublicLobby } from "../wire.gen";
import { poll } from "./polling";

const EMPTY: PublicLobby = { waiting: [], open: [], playing: [], mine: [] };
const PATIENCE_MS = 10_000;

export interface Lobby extends PublicLobby {
  refresh: () => void;
}

/** Asked for only while the page is in sight. Without an answer it is empty: what it offered may be gone. */
export function useLobby(seconds: number): Lobby {
  const [lobby, setLobby] = useState(EMPTY);
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (me.value === undefined) return;
    let isCurrent = true;
    async function ask() {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await api<PublicLobby>("GET", "lobby", { signal }).catch(() => EMPTY);
      if (isCurrent) setLobby(answer);
    }
    const stop = poll(ask, seconds * 1000, () => !document.hidden);
    return () => {
      isCurrent = false;
      stop();
    };
  }, [round, me.value]);
  return { ...lobby, refresh: () => setRound((round) => round + 1) };
}
