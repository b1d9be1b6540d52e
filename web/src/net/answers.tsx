import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import { ApiError, api } from "./http";
import { isUnreachable, me, refreshMe } from "./player";
import { poll } from "./polling";
import { explain } from "./problems";
import { t } from "./text";

const RETRY_MS = 2000;
const PATIENCE_MS = 10_000;
/** This device has been signed out, or its player banned. */
const SHUT_OUT = ["no_player", "not_allowed"];

interface Outcome<T> {
  answer?: T;
  /** The server's refusal. */
  error?: unknown;
  isAway?: boolean;
}

export interface Asked<T> extends Outcome<T> {
  /** Nothing has come of the first request yet. */
  isPending: boolean;
  askAgain(): void;
}

interface Asking<T> {
  /** In place of a GET of the path. */
  ask?: (signal: AbortSignal) => Promise<T>;
  /** Keeps the answer up to date while the page is in sight. */
  everyMs?: number;
  /** Also while it is out of sight. */
  inBackground?: boolean;
  /** It asks again at once when this changes. */
  version?: unknown;
}

/**
 * The server's answer to this browser's player. Without a path it asks nothing.
 * It waits out a lost connection, and the last answer stays while the same thing is asked again.
 */
export function useAnswer<T>(path: string | false, { ask, everyMs, inBackground, version }: Asking<T> = {}): Asked<T> {
  const key = path && me.value !== undefined && `${me.value?.id} ${path}`;
  const [state, setState] = useState<Outcome<T> & { key?: string }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!key) return setState({});
    let [last, isCurrent] = [undefined as Outcome<T> | undefined, true];
    const request = async () => {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      try {
        last = { answer: await (ask?.(signal) ?? api<T>("GET", path, { signal })) };
      } catch (error) {
        const code = error instanceof ApiError ? error.code : "";
        last = code === "offline" ? { isAway: true } : { error };
        if (SHUT_OUT.includes(code)) refreshMe().catch(() => {});
      }
      if (isCurrent) setState((old) => ({ key, answer: old.key === key ? old.answer : undefined, ...last }));
    };
    const isWanted = () => !last || (!!(everyMs || last.isAway) && (inBackground || !document.hidden));
    const stop = poll(request, () => (last?.isAway ? RETRY_MS : (everyMs ?? 0)), isWanted);
    return () => {
      isCurrent = false;
      stop();
    };
  }, [key, round, version]);
  const known = state.key === key ? state : path && isUnreachable.value ? { isAway: true } : undefined;
  return { ...known, isPending: !!path && !known, askAgain: () => setRound((last) => last + 1) };
}

export function Answered<T>({ asked, children }: { asked: Asked<T>; children: (answer: T) => ComponentChildren }) {
  if (asked.answer !== undefined) return <>{children(asked.answer)}</>;
  if (asked.isPending) return <Spinner />;
  return (
    <div class="empty" role="alert">
      <p>{asked.isAway ? t("retrying") : explain(asked.error)}</p>
      {!asked.isAway && <Button onClick={asked.askAgain}>{t("tryAgain")}</Button>}
    </div>
  );
}
