import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useCodePointer } from "../account/PlayerNote";
import { me, refreshMe } from "../net/player";
import { explain, tryTo } from "../net/problems";
import { claimSeat } from "../net/tables";
import { dropToken, keepTicket, ticketFor } from "../net/tickets";
import { redirect } from "../router";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import { Sheet } from "../ui/Sheet";
import { Connected } from "./Connected";
import { type Opened, seatedSessions, sharedSession, useConnections } from "./device/connections";
import { Handover } from "./device/Handover";
import { isJoining } from "./lobby/JoinForm";
import { Lobby } from "./lobby/Lobby";
import { useOwnSeat } from "./ownSeat";
import { Playing } from "./Playing";
import { useTicketFromPrevious } from "./rematch";
import { isStrict, ownSeat } from "./rules";
import type { Session } from "./session";
import { t } from "./text";
import { TunnelNews } from "./tunnel/TunnelNews";
import "./table.css";

/** Forgets a seat whose token is refused, and says why. With no seat left, the page carries on as a spectator's. */
function Unseated({ opened }: { opened: readonly Opened[] }) {
  const refused = opened.find(({ connection }) => connection.refusal.value?.code === "bad_token");
  const [news, setNews] = useState<{ title: string; text: string }>();
  useLayoutEffect(() => {
    if (!refused) return;
    const { dismissal, state, refusal } = refused.connection;
    const last = state.peek();
    const seat = last ? ownSeat(last) : undefined;
    const reason = dismissal.peek() === "reopened" && seat?.kind === "invited" ? "unanswered" : dismissal.peek();
    const isHostGone = last?.table.host_gone;
    const sharedTitle = seat ? t("dismissed.named", { name: seat.name }) : t("dismissed.shared");
    const hasForfeited = last?.table.status === "playing" && isStrict(last.table);
    const cause = hasForfeited ? t("dismissed.forfeited") : explain(refusal.peek());
    setNews({
      title: opened.length > 1 ? sharedTitle : t("dismissed"),
      text: reason ? t(`dismissed.${reason}`, { isHostGone }) : cause,
    });
    dropToken(refused.ticket.id, refused.ticket.token ?? "");
    // The device may have been signed out.
    if (me.peek() && !reason) refreshMe().catch(() => {});
  }, [refused?.connection]);
  return news ? (
    <Sheet title={news.title} onClose={() => setNews(undefined)}>
      <p role="alert">{news.text}</p>
    </Sheet>
  ) : null;
}

function Table({ id }: { id: string }) {
  const ticket = ticketFor(id);
  const opened = useConnections(ticket);
  const [{ connection }] = opened;
  const table = connection.state.value?.table;
  const isShared = opened.length > 1;
  const [wasShared, setWasShared] = useState(isShared);
  const isCarrying = useTicketFromPrevious(id, table);
  const isEntering = useOwnSeat(id, isCarrying || isJoining.value ? undefined : table);
  useCodePointer(table);
  // Only so many tickets are kept, and one in use must not be the one to go.
  useEffect(() => keepTicket({ id }), []);
  useLayoutEffect(() => {
    if (isShared || table?.status === "lobby") setWasShared(isShared);
  }, [isShared, table?.status]);
  function screen(session: Session) {
    const { view, seat, result } = session.state;
    if (!view) return <Lobby session={session} here={seatedSessions(session, opened)} />;
    if (isJoining.value) return <Spinner />;
    if (wasShared && !isShared && seat && !result) {
      return <Handover session={session} seat={seat} onDone={() => setWasShared(false)} />;
    }
    const playing = isShared ? sharedSession(session, opened) : session;
    return playing ? <Playing key={opened.length} session={playing} /> : <Spinner />;
  }
  if (isCarrying || isEntering) return <Spinner />;
  return (
    <>
      <Connected connection={connection} ticket={ticket}>
        {(session) => (
          <>
            {screen(session)}
            <TunnelNews session={session} />
          </>
        )}
      </Connected>
      <Unseated opened={opened} />
    </>
  );
}

/** A personal link's key is used once, and leaves the address bar and the history at once. */
export function TableRoute({ id, claimKey }: { id: string; claimKey?: string }) {
  const [claim, setClaim] = useState<{ key: string; how: "ask" | "instead" | "beside" } | null>(null);
  useLayoutEffect(() => {
    if (!claimKey) return;
    setClaim({ key: claimKey, how: ticketFor(id).token ? "ask" : "instead" });
    redirect("table", id);
  }, [claimKey]);
  // The seat that this browser had may turn out to be the one that the link replaces.
  const hasSeat = !!ticketFor(id).token;
  useLayoutEffect(() => {
    if (claim?.how === "ask" && !hasSeat) setClaim({ ...claim, how: "instead" });
  }, [hasSeat]);
  useEffect(() => {
    if (claim && claim.how !== "ask")
      tryTo(claimSeat(id, claim.key, claim.how === "beside")).then(() => setClaim(null));
  }, [claim]);
  if (claimKey || (claim && claim.how !== "ask")) return <Spinner />;
  // A switch would lock several people out at once.
  const kind = ticketFor(id).companions ? "addSeat" : "switchSeat";
  const choices = claim && (
    <>
      <Button onClick={() => setClaim({ ...claim, how: "beside" })}>
        {t(kind === "addSeat" ? kind : "bothSeats")}
      </Button>
      {kind === "switchSeat" && (
        <Button kind="danger" onClick={() => setClaim({ ...claim, how: "instead" })}>
          {t(kind)}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Table id={id} />
      {claim && (
        <Sheet title={t(kind)} footer={choices} onClose={() => setClaim(null)}>
          <p>{t(`${kind}.text`)}</p>
        </Sheet>
      )}
    </>
  );
}
