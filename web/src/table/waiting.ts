import { useEffect, useState } from "preact/hooks";
import { useSecondsLeft } from "../ui/Timer";
import type { Session } from "./session";

const PATIENCE_MS = 20_000;

/** Whether the same thing has kept the player waiting for a while. `cause` names it, and is falsy when nothing does. */
export function useLongWait(cause: string | false | undefined): boolean {
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    setOverdue(undefined);
    if (!cause) return;
    const wait = setTimeout(() => setOverdue(cause), PATIENCE_MS);
    return () => clearTimeout(wait);
  }, [cause]);
  return !!cause && overdue === cause;
}

/** What is left of a countdown that stood at `seconds` when the table was last described. */
export function useCountdown({ connection }: Session, seconds: number): number {
  return useSecondsLeft({ endsAt: connection.seatsAsOf.value + 1000 * seconds, length: Math.ceil(seconds) });
}
