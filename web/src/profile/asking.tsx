import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/http";
import { me } from "../net/player";
import { explain, tryTo } from "../net/problems";
import { untilAnswered } from "../net/retry";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import { t } from "./text";

export interface Asked<T> {
  answer?: T;
  error?: unknown;
  isAway?: boolean;
  askAgain(): void;
}

export const playerPath = (id: string, ...rest: string[]) => ["players", encodeURIComponent(id), ...rest].join("/");

/** It waits out a lost connection. The last answer stays in sight while the same thing is asked again. */
export function useAnswer<T>(path: string): Asked<T> {
  // What the server shows depends on who asks.
  const key = me.value === undefined ? "" : `${me.value?.id} ${path}`;
  const [state, setState] = useState<Omit<Asked<T>, "askAgain"> & { key: string }>({ key });
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!key) return;
    const wanted = new AbortController();
    const learn = (news: Partial<Asked<T>>) =>
      wanted.signal.aborted || setState((old) => ({ key, answer: old.key === key ? old.answer : undefined, ...news }));
    untilAnswered(
      () => api<T>("GET", path),
      wanted.signal,
      () => learn({ isAway: true }),
    ).then(
      (answer) => learn({ answer }),
      (error) => learn({ error }),
    );
    return () => wanted.abort();
  }, [key, round]);
  return { ...(state.key === key && state), askAgain: () => setRound((last) => last + 1) };
}

export function Answered<T>({ asked, children }: { asked: Asked<T>; children: (answer: T) => ComponentChildren }) {
  if (asked.answer !== undefined) return <>{children(asked.answer)}</>;
  if (!asked.error && !asked.isAway) return <Spinner />;
  return (
    <div class="empty" role="alert">
      <p>{asked.isAway ? t("serverAway") : explain(asked.error)}</p>
      {!asked.isAway && <Button onClick={asked.askAgain}>{t("tryAgain")}</Button>}
    </div>
  );
}

interface PagesProps<T> {
  /** With a query, to which the cursor is added. */
  path: string;
  moreLabel: string;
  children: (pages: readonly [T, ...T[]]) => ComponentChildren;
}

/** A list's first page, and a button for each further one. */
export function Pages<T extends { next: string | null }>({ path, moreLabel, children }: PagesProps<T>) {
  const asked = useAnswer<T>(path);
  const [later, setLater] = useState<{ after?: T; pages: T[] }>({ pages: [] });
  const isBusy = useRef(false);
  const pages = later.after === asked.answer ? later.pages : [];
  const next = (pages.at(-1) ?? asked.answer)?.next;
  async function showMore() {
    if (isBusy.current) return;
    isBusy.current = true;
    const page = api<T>("GET", `${path}&next=${next}`, { retry: true });
    if (await tryTo(page)) setLater({ after: asked.answer, pages: [...pages, await page] });
    isBusy.current = false;
  }
  return (
    <Answered asked={asked}>
      {(first) => (
        <>
          {children([first, ...pages])}
          {next && (
            <Button kind="quiet" glyph="down" class="profile-more" onClick={showMore}>
              {moreLabel}
            </Button>
          )}
        </>
      )}
    </Answered>
  );
}
