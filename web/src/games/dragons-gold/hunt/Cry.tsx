import finger from "icon:pointing";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { toast } from "../../../ui/notices";
import { Sheet } from "../../../ui/Sheet";
import { seatIndex } from "../../../ui/seats";
import { Labelled } from "../art/Labelled";
import { type Table, useLairSheet, useTable } from "../board/table";
import { t } from "../text";

const HOLD_MS = 900;

/** Props for a button that is held down, by pointer or key. A screen reader can send only the short press, `onTap`. */
function useHold(onHold: () => void, onTap: () => void) {
  const [isHeld, setHeld] = useState(false);
  const hasFired = useRef(false);
  const latest = useRef(onHold);
  latest.current = onHold;
  useEffect(() => {
    if (!isHeld) return;
    const timer = setTimeout(() => {
      hasFired.current = true;
      setHeld(false);
      latest.current();
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const press = () => {
    hasFired.current = false;
    setHeld(true);
  };
  const release = () => setHeld(false);
  const finish = () => {
    release();
    if (!hasFired.current) onTap();
    hasFired.current = false;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keyup" && isHeld) finish();
    else if (event.type === "keydown" && !event.repeat) press();
  };
  return {
    "data-held": isHeld || undefined,
    style: { "--hold": `${HOLD_MS}ms` },
    onPointerDown: ({ button, target, pointerId }: PointerEvent) => {
      // A touch is captured by default, and sliding off must be a way to think again.
      if (target instanceof Element && target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
      if (button === 0) press();
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onBlur: release,
    onKeyDown: onKey,
    onKeyUp: onKey,
    onClick: finish,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}

function whyNotCry({ view, seat, can }: Table, move: string): string | null {
  if (can(move)) return null;
  if (view.stage !== "attack") return t("whyNot.cryNow");
  return t(seat && view.seats[seatIndex(seat)]?.has_cried ? "whyNot.cried" : "whyNot.cryEmpty");
}

export function Cry({ lair }: { lair: number }) {
  const table = useTable();
  const [isAsking, setAsking] = useLairSheet();
  const move = `cry ${lair}`;
  const whyNot = whyNotCry(table, move);
  const cry = () => {
    setAsking(false);
    if (whyNot) toast(whyNot);
    else table.send(move);
  };
  const label = t("cry.at", { lair });
  const action = (
    <Button kind="danger" icon={finger} whyNot={whyNot} onClick={cry}>
      {t("cry")}
    </Button>
  );
  return (
    <>
      <button
        type="button"
        class="gold-cry"
        title={label}
        data-live={!whyNot || undefined}
        {...useHold(cry, () => setAsking(true))}
      >
        <Labelled as={label}>
          <Icon of={finger} />
          <small>{t("cry")}</small>
        </Labelled>
      </button>
      {isAsking && (
        <Sheet title={label} onClose={() => setAsking(false)} footer={action}>
          <div class="gold-sheet">
            <p>{t("cry.explain")}</p>
            <p class="hint">{whyNot ?? t("cry.hold")}</p>
          </div>
        </Sheet>
      )}
    </>
  );
}
