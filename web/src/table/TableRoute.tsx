import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import type { Connection } from "../net/connection";
import { ApiError } from "../net/http";
import { explain, tryTo } from "../net/problems";
import { claimSeat } from "../net/tables";
import { keepTicket, type Ticket, ticketFor } from "../net/tickets";
import { redirect } from "../router";
import { LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Loaded, Spinner } from "../ui/Loaded";
import { toast } from "../ui/notices";
import { Page } from "../ui/Page";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { type Session, sessionOf, useConnection } from "./session";
import { t } from "./text";
import "./table.css";

export function ErrorPage({ error }: { error: unknown }) {
  return (
    <Page title="Dragontable">
      <div class="empty">
        <p role="alert">{explain(error)}</p>
        <LinkButton kind="primary" href="#/">
          {t("home")}
        </LinkButton>
      </div>
    </Page>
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
  if (connection.refusal.value) return <ErrorPage error={connection.refusal.value} />;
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
  // Only so many tickets are kept, and one in use must not be the one to go.
  useEffect(() => keepTicket({ id }), []);
  useLayoutEffect(() => {
    // Without its token the page carries on as a spectator's.
    if (refusal?.code !== "bad_token") return;
    toast(explain(refusal));
    keepTicket({ id, token: undefined });
  }, [refusal]);
  return (
    <Connected connection={connection} ticket={ticket}>
      {(session) => (session.state.view ? <Playing session={session} /> : <Lobby session={session} />)}
    </Connected>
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
