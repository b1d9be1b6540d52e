import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { t } from "./text";

interface StepperProps {
  /** From 0. */
  at: number;
  count: number;
  labels: [back: string, next: string];
  onChange: (at: number) => void;
  children: ComponentChildren;
}

/** It goes round, so that the last is one tap from the first. */
export function Stepper({ at, count, labels, onChange, children }: StepperProps) {
  return (
    <div class="pager">
      <Button kind="quiet" glyph="back" label={labels[0]} onClick={() => onChange((at + count - 1) % count)} />
      <span aria-live="polite">{children}</span>
      <Button kind="quiet" glyph="next" label={labels[1]} onClick={() => onChange((at + 1) % count)} />
    </div>
  );
}

/** Only one page is ever drawn, which keeps hundreds of players as quick as a dozen. */
export function usePages<Item>(items: readonly Item[], size: number) {
  const [wanted, setPage] = useState(0);
  const count = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted, count - 1);
  const shown = items.slice(page * size, (page + 1) * size);
  const pager = count > 1 && (
    <Stepper at={page} count={count} labels={[t("page.back"), t("page.next")]} onChange={setPage}>
      {t("page", { first: page * size + 1, last: page * size + shown.length, all: items.length })}
    </Stepper>
  );
  return { shown, pager, showItem: (index: number) => setPage(Math.floor(index / size)) };
}
