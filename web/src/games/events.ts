import { useLayoutEffect, useRef } from "preact/hooks";

/** More than this at once is a catch-up or a jump in a replay, not something to act out. */
const MOST_AT_ONCE = 40;

/** Calls back, after drawing, with the events that have just been added. Not for those that were there at first. */
export function useFreshEvents<Event>(events: readonly Event[], onFresh: (fresh: readonly Event[]) => void): void {
  const seen = useRef(events.length);
  useLayoutEffect(() => {
    const fresh = events.slice(seen.current);
    seen.current = events.length;
    if (fresh.length > 0 && fresh.length <= MOST_AT_ONCE) onFresh(fresh);
  });
}
