import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import type { Connection } from "../net/connection";
import { ApiError } from "../net/http";
import { explain, tryTo } from "../net/problems";
import { claimSeat } from "../net/tables";
import { keepTicket, type Ticket, ticketFor } from "../net/tickets";
import { href, redirect } from "../router";
import { LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Loaded, Spinner } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { Lobby } from "./Lobby";
import { DeleteButton } from "./leaving";
import { Playing } from "./Playing";
import { useTicketFromPrevious } from "./rematch";
import { type Session, sessionOf, useConnection } from "./session";
import { t } from "./text";
import "./table.css";

export function Message({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Page title="Dragontable">
      <div class="empty">
        <p role="alert">{text}</p>
        <LinkButton kind="primary" href="#/">
          {t("home")}
        </LinkButton>
        {children}
      </div>
    </Page>
  );
}

export const ErrorPage = ({ error }: { error: unknown }) => <Message text={explain(error)} />;

function Refused({ refusal, connection, ticket }: { refusal: ApiError; connection: Connection; ticket: Ticket }) {
  const table = connection.state.value?.table;
  if (refusal.code === "no_such_table" && table?.previous && table.status === "lobby") {
    return (
      <Message text={t("rematchOff")}>
        <LinkButton href={href("table", table.previous)}>{t("lastGame")}</LinkButton>
      </Message>
    );
  }
  // Someone who has seen the table, or sat at it, has a good link.
  if (refusal.code === "no_such_table" && (table || ticket.token || ticket.hostToken)) {
    return <Message text={t(connection.dismissal.value === "deleted" ? "dismissed.deleted" : "gone")} />;
  }
  return (
    <Message text={explain(refusal)}>
      {refusal.code === "unreadable_table" && ticket.hostToken && <DeleteButton session={{ ticket, connection }} />}
    </Message>
  );
}

interface ConnectedProps {
  connection: Connection;
  ticket: Ticket;
  children: (session: Session) => ComponentChildren;
}

/** Waits for the table and for its game's code. */
export function Connected({ connection, ticket, children }: ConnectedProps) {
  const state = connection.state.value;
  const refusal = connection.refusal.value;
  if (refusal) return <Refused refusal={refusal} connection={connection} ticket={ticket} />;
  if (!state) return connection.isLive.value ? <Spinner /> : <ErrorPage error={new ApiError("offline")} />;
  return (
    <Loaded load={() => loadGame(state.table.game)}>
      {(game) => children(sessionOf(connection, state, game, ticket))}
    </Loaded>
  );
}

function Table({ id }: { id: string }) {
  const ticket = ticketFor(id);
  const connection = useConnection(ticket);
  const refusal = connection.refusal.value;
  const [whyUnseated, setWhyUnseated] = useState<string>();
  const isAsking = useTicketFromPrevious(id, connection.state.value?.table);
  // Only so many tickets are kept, and one in use must not be the one to go.
  useEffect(() => keepTicket({ id }), []);
  useLayoutEffect(() => {
    // Without its token the page carries on as a spectator's.
    if (refusal?.code !== "bad_token") return;
    const reason = connection.dismissal.value;
    setWhyUnseated(
      reason ? t(`dismissed.${reason}`, { isHostGone: connection.state.peek()?.table.host_gone }) : explain(refusal),
    );
    keepTicket({ id, token: undefined });
  }, [refusal]);
  if (isAsking) return <Spinner />;
  return (
    <>
      <Connected connection={connection} ticket={ticket}>
        {(session) => (session.state.view ? <Playing session={session} /> : <Lobby session={session} />)}
      </Connected>
      {whyUnseated && (
        <Sheet title={t("dismissed")} onClose={() => setWhyUnseated(undefined)}>
          <p role="alert">{whyUnseated}</p>
        </Sheet>
      )}
    </>
  );
}

/** A personal link's key is used once, and leaves the address bar and the history at once. */
export function TableRoute({ id, claimKey }: { id: string; claimKey?: string }) {
  const [claim, setClaim] = useState<{ key: string; isSure: boolean } | null>(null);
  useLayoutEffect(() => {
    if (!claimKey) return;
    setClaim({ key: claimKey, isSure: !ticketFor(id).token });
    redirect("table", id);
  }, [claimKey]);
  useEffect(() => {
    if (claim?.isSure) tryTo(claimSeat(id, claim.key)).then(() => setClaim(null));
  }, [claim]);
  if (claimKey || claim?.isSure) return <Spinner />;
  return (
    <>
      <Table id={id} />
      {claim && (
        <Confirm
          action={t("switchSeat")}
          onConfirm={() => setClaim({ ...claim, isSure: true })}
          onClose={() => setClaim(null)}
        >
          {t("switchSeat.text")}
        </Confirm>
      )}
    </>
  );
}
