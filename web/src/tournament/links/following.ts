import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stored } from "../../storage";

/** The live tournaments whose rounds this browser listens for, on every screen. */
export const followed = stored<string[]>("tournaments", []);

export function setFollowed(id: string, isWanted: boolean): void {
  const ids = followed.peek();
  if (ids.includes(id) !== isWanted) followed.value = isWanted ? [...ids, id] : ids.filter((other) => other !== id);
}

/** The table at which this tab is in the middle of a game, from which nobody is taken away. */
export const playingAt = signal<{ id: string; tournament?: string | null } | null>(null);

/** A table of a round that has begun, and that waits for the player. */
export const awaitedAt = signal<string | null>(null);

export function usePlayingAt({ id, tournament }: { id: string; tournament?: string | null }, isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) return;
    playingAt.value = { id, tournament };
    return () => {
      playingAt.value = null;
    };
  }, [id, isPlaying]);
}
