import door from "icon:exit-door";
import flag from "icon:flying-flag";
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { dropTicket, dropToken, ticketFor } from "../net/tickets";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { isStrict, leavingResigns } from "./rules";
import type { Session } from "./session";
import { t } from "./text";

interface ConfirmButtonProps {
  kind: "resign" | "leave" | "leaveLobby" | "withdraw" | "delete";
  icon: string;
  /** What it costs, besides what its kind says. */
  cost?: string;
  act: () => Promise<void>;
}

function ConfirmButton({ kind, icon, cost, act }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    tryTo(act());
  };
  return (
    <>
      <Button icon={icon} onClick={() => setAsking(true)}>
        {t(kind)}
      </Button>
      {isAsking && (
        <Confirm action={t(kind)} onConfirm={confirm} onClose={() => setAsking(false)}>
          {t(`${kind}.text`)} {cost && <b>{cost}</b>}
        </Confirm>
      )}
    </>
  );
}

export async function giveUpSeat({ state: { table }, ticket, connection }: Session): Promise<void> {
  // Or a tap just as play starts would resign the game.
  const route = table.status === "lobby" ? "leave?only=lobby" : "leave";
  await connection.expectGoodbye(api("POST", tablePath(ticket.id, route), { token: ticket.token }));
  dropToken(ticket.id, ticket.token ?? "");
  // A host who gives up a seat of the lobby goes on hosting.
  if (ticketFor(ticket.id).token || (ticket.hostToken && table.status === "lobby" && !table.previous)) return;
  if (table.status === "lobby" && table.previous && ticketFor(table.previous).token) go("table", table.previous);
  else go();
}

export function LeaveButton({ session }: { session: Session }) {
  const { table, view } = session.state;
  const cost =
    view && isStrict(table)
      ? t(`cost.${table.tournament ? "tournament" : "rated"}`, { rated: table.settings.rated })
      : undefined;
  if (view && leavingResigns(table)) {
    const resign = () => api<void>("POST", tablePath(table.id, "leave"), { token: session.ticket.token });
    return <ConfirmButton kind="resign" icon={flag} cost={cost} act={resign} />;
  }
  const kind = view ? "leave" : table.previous ? "withdraw" : "leaveLobby";
  return <ConfirmButton kind={kind} icon={door} cost={cost} act={() => giveUpSeat(session)} />;
}

export function DeleteButton({ session: { ticket, connection } }: { session: Pick<Session, "ticket" | "connection"> }) {
  async function remove() {
    await connection.expectGoodbye(api("DELETE", tablePath(ticket.id), { token: ticket.hostToken }));
    dropTicket(ticket.id);
    go();
  }
  return <ConfirmButton kind="delete" icon={bin} act={remove} />;
}
