import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Answered, useAnswer } from "../net/answers";
import { api } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";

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
