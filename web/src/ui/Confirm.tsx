import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Sheet } from "./Sheet";
import { t } from "./text";

interface ConfirmProps {
  /** The title, and the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that can't be undone. Going ahead doesn't close it. */
export function Confirm({ action, onConfirm, onClose, children }: ConfirmProps) {
  const buttons = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button kind="danger" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={action} onClose={onClose} footer={buttons}>
      <p>{children}</p>
    </Sheet>
  );
}
