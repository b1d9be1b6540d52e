// What the page says when a server's tunnel goes down, or comes back at another address.
import { useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../../ui/notices";
import { Sheet } from "../../ui/Sheet";
import { hasTunnel, isThroughTunnel, useAddress } from "../address";
import { isStrict } from "../rules";
import type { Session } from "../session";
import { useLongWait } from "../waiting";
import { awayFrom, NewLinks } from "./NewLinks";
import { t } from "./text";

/** Whether this page came through a tunnel, and has been without its server for a while. */
export function useIsCutOff({ connection }: Session): boolean {
  useAddress();
  return useLongWait(isThroughTunnel() && !connection.isLive.value && navigator.onLine && "cut off");
}

function ForHost({ session }: { session: Session }) {
  const { table } = session.state;
  const address = useAddress();
  const last = useRef(address);
  const [hasMoved, setMoved] = useState(false);
  const isAnyAway = awayFrom(table).length > 0 && table.status !== "over" && !isStrict(table);
  useEffect(() => {
    // The lobby's invitation says so itself.
    if (last.current && !address && table.status === "playing") toast(t("down"));
    if (last.current && address && address !== last.current) setMoved(true);
    last.current = address ?? last.current;
  }, [address]);
  useEffect(() => {
    if (!isAnyAway) setMoved(false);
  }, [hasMoved, isAnyAway]);
  return hasMoved && isAnyAway ? <NewLinks session={session} onClose={() => setMoved(false)} /> : null;
}

export function TunnelNews({ session }: { session: Session }) {
  const isCutOff = useIsCutOff(session);
  const [isRead, setRead] = useState(false);
  useEffect(() => setRead(false), [isCutOff]);
  if (!isCutOff) return session.ticket.hostToken && hasTunnel() ? <ForHost session={session} /> : null;
  return isRead ? null : (
    <Sheet title={t("cutOff")} onClose={() => setRead(true)}>
      <p role="alert">{t("cutOff.text")}</p>
    </Sheet>
  );
}
