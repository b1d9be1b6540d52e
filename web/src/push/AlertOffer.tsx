import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { me } from "../net/player";
import { stored } from "../storage";
import { Button } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import { Advice } from "./AlertSwitch";
import { isQuickTunnel } from "./obstacles";
import { failure, isOn, obstacle, switchOn } from "./subscription";
import { t } from "./text";
import "./push.css";

const ASK_AGAIN_MS = 14 * 86_400_000;
const declinedAt = stored("alertsDeclined", 0);

export const shouldOfferAlerts = () => !!me.value && !isOn() && Date.now() > declinedAt.value + ASK_AGAIN_MS;

interface OfferProps {
  /** What the player will be told of. By default, that it is their turn. */
  children?: ComponentChildren;
  onDone?: () => void;
}

function Offer({ children, onDone }: OfferProps) {
  const [isBusy, setBusy] = useState(false);
  async function accept() {
    setBusy(true);
    await switchOn();
    setBusy(false);
    if (!isOn() || failure.value || isQuickTunnel(location.hostname)) return;
    onDone?.();
    toast(t("offer.done"));
  }
  function decline() {
    declinedAt.value = Date.now();
    onDone?.();
  }
  const canAccept = !obstacle.value && (isBusy || !isOn());
  return (
    <div class="alert-offer">
      <Glyph name="bell" />
      <p>{children ?? t("offer")}</p>
      <Advice />
      <div class="box-actions">
        {canAccept && (
          <Button kind="primary" disabled={isBusy} onClick={accept}>
            {t("offer.accept")}
          </Button>
        )}
        <Button onClick={decline}>{t(canAccept ? "offer.decline" : "offer.close")}</Button>
      </div>
    </div>
  );
}

/** For wherever a player begins a long wait. It shows nothing if alerts are on, or were declined lately. */
export function AlertOffer({ children }: Pick<OfferProps, "children">) {
  // Once pressed, it stays until it has said how that went.
  const [isPressed, setPressed] = useState(false);
  if (!isPressed && !shouldOfferAlerts()) return null;
  return (
    <section class="alert-panel" aria-label={t("alerts")} onClickCapture={() => setPressed(true)}>
      <Offer onDone={() => setPressed(false)}>{children}</Offer>
    </section>
  );
}

/** The same offer, for a bar. */
export function AlertOfferButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {shouldOfferAlerts() && (
        <Button kind="quiet" class="table-offer" glyph="bell" onClick={() => setOpen(true)}>
          <span>{t("alerts")}</span>
        </Button>
      )}
      {isOpen && (
        <Sheet title={t("alerts")} onClose={() => setOpen(false)}>
          <Offer onDone={() => setOpen(false)} />
        </Sheet>
      )}
    </>
  );
}
