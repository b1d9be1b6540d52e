import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../net/http";
import { poll } from "../net/polling";
import type { SeekState } from "../wire.gen";
import { seekPath } from "./seeks";

const PATIENCE_MS = 8000;
const FINAL = ["not_found", "no_such_table", "no_player", "bad_token"];

interface Followed {
  state?: SeekState;
  /** Why it can't be shown at all. */
  problem?: ApiError;
  isOffline?: boolean;
}

/** Keeps asking for a seek, which keeps a live one going. When it stops, it says that the player is away. */
export function useSeek(id: string, isPaused: boolean): Followed & { show: (state: SeekState) => void } {
  const [followed, setFollowed] = useState<Followed>({});
  const changes = useRef(0);
  const { state, problem } = followed;
  const isOver = !!problem || (!!state && state.status !== "open");
  const isSlow = state?.pace === "slow";
  const needsPresence = useRef(true);
  needsPresence.current = !isOver && !isSlow;
  useEffect(() => {
    if (isPaused || isOver) return;
    async function ask() {
      const before = changes.current;
      try {
        const state = await api<SeekState>("GET", seekPath(id), { signal: AbortSignal.timeout(PATIENCE_MS) });
        // What the player has done meanwhile is newer.
        if (before === changes.current) setFollowed({ state });
      } catch (error) {
        const isFinal = error instanceof ApiError && FINAL.includes(error.code);
        setFollowed(({ state }) => (isFinal ? { problem: error } : { state, isOffline: true }));
      }
    }
    function leave() {
      if (needsPresence.current) api("POST", seekPath(id, "away"), { keepalive: true }).catch(() => {});
    }
    const stop = poll(
      ask,
      () => (isSlow ? 3000 : 1000),
      () => !(isSlow && document.hidden),
    );
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      // After the last question, which would otherwise bring the player back.
      stop().then(leave);
    };
  }, [isPaused, isOver, isSlow]);
  function show(state: SeekState) {
    changes.current += 1;
    setFollowed({ state });
  }
  return { ...followed, show };
}
