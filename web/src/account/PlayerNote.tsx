// What the page has to tell a player about their name or their recovery code. Neither holds anything up.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isNew, me } from "../net/player";
import { stored } from "../storage";
import { hasTunnel } from "../table/address";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import type { TableInfo } from "../wire.gen";
import { CodeButton } from "./RecoveryCode";
import { SignInButton } from "./SignIn";
import { t } from "./text";
import "./player.css";

/** The player who has been offered a code. The offer stays for the rest of that visit, and is never made again. */
const offeredTo = stored("codeOffered", "");
const isOnOffer = signal(false);

const isNumbered = () => isNew.value && me.value?.name !== me.value?.typed_name;

const mayOfferCode = () =>
  !!me.value && !me.value.has_recovery_code && (isOnOffer.value || offeredTo.value !== me.value.id);

const hasSeat = ({ seats }: TableInfo) => !!me.value && seats.some(({ player }) => player === me.value?.id);

/** Whether losing this browser, or the server's present address, would cost the player something at this table. */
export const isWorthKeeping = (table: TableInfo) =>
  hasSeat(table) && (table.status === "over" || table.settings.pace === "slow" || !!table.tournament || hasTunnel());

function Note({
  text,
  onSeen,
  children,
}: {
  text: ComponentChildren;
  onSeen?: () => void;
  children: ComponentChildren;
}) {
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!onSeen || !buttons.current) return;
    const watcher = new IntersectionObserver((all) => all.some((each) => each.isIntersecting) && onSeen(), {
      threshold: 0.5,
    });
    watcher.observe(buttons.current);
    return () => watcher.disconnect();
  }, [!onSeen]);
  return (
    <div class="player-note" role="note">
      <p>{text}</p>
      <div ref={buttons} class="row">
        {children}
      </div>
    </div>
  );
}

function noteOffered(isStanding: boolean): void {
  isOnOffer.value = isStanding;
  offeredTo.value = me.value?.id ?? "";
}

/** An offer that was never scrolled into sight, as under a phone's final score, is made again. */
function CodeOffer() {
  return (
    <Note text={t(hasTunnel() ? "code.offer.tunnel" : "code.offer")} onSeen={() => mayOfferCode() && noteOffered(true)}>
      <CodeButton label={t("code.getShort")} />
      <Button kind="quiet" onClick={() => noteOffered(false)}>
        {t("notNow")}
      </Button>
    </Note>
  );
}

/** `offersCode` says that this is a good moment for that. Any other offer goes inside, and waits for its turn. */
export function PlayerNote({ offersCode, children }: { offersCode?: boolean; children?: ComponentChildren }) {
  const player = me.value;
  const settle = () => {
    isNew.value = false;
  };
  if (player && isNumbered()) {
    return (
      <Note text={t.rich("taken", { typed: player.typed_name, name: player.name })}>
        <SignInButton>{t("taken.yes")}</SignInButton>
        <Button kind="quiet" onClick={settle}>
          {t("taken.no")}
        </Button>
      </Note>
    );
  }
  return offersCode && mayOfferCode() ? <CodeOffer /> : children;
}

/** A board has no room for the offer, so a game that may outlast this visit points once to the menu, which has it. */
export function useCodePointer(table: TableInfo | undefined): void {
  const isDue = table?.status === "playing" && table.settings.pace === "slow" && hasSeat(table) && mayOfferCode();
  useEffect(() => {
    if (!isDue || isOnOffer.value) return;
    noteOffered(true);
    toast(t("code.inMenu"));
  }, [isDue]);
}
