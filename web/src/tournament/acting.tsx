import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../net/problems";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { t as uiText } from "../ui/text";

/** Does one thing at a time. A refusal stays in `problem`, to be shown beside what was pressed. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [reason, setReason] = useState<{ error: unknown }>();
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setReason(undefined);
    await work().catch((error) => setReason({ error }));
    setBusy(false);
  }
  const problem = reason && (
    <p class="problem" role="alert">
      {explain(reason.error)}
    </p>
  );
  return { run, isBusy, problem };
}

interface AskProps {
  /** The title, and the button that goes ahead. */
  action: string;
  isGrave?: boolean;
  whyNot?: string | false;
  work: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks first, and closes once the work is done. A refusal leaves it open, with all that was entered. */
export function Ask({ action, isGrave, whyNot, work, onClose, children }: AskProps) {
  const { run, isBusy, problem } = useAction();
  const buttons = (
    <>
      <Button onClick={onClose}>{uiText("cancel")}</Button>
      <Button
        kind={isGrave ? "danger" : "primary"}
        aria-busy={isBusy}
        whyNot={whyNot}
        onClick={() => run(() => work().then(onClose))}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={action} onClose={onClose} footer={buttons}>
      <div class="stack">
        {children}
        {problem}
      </div>
    </Sheet>
  );
}

/** A button that opens an `Ask`. */
export function AskButton({
  kind,
  glyph,
  ...ask
}: Omit<AskProps, "onClose"> & Pick<Parameters<typeof Button>[0], "kind" | "glyph">) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind={kind} glyph={glyph} whyNot={ask.whyNot} onClick={() => setAsking(true)}>
        {ask.action}
      </Button>
      {isAsking && <Ask {...ask} onClose={() => setAsking(false)} />}
    </>
  );
}
