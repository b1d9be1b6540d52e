import door from "icon:exit-door";
import flag from "icon:flying-flag";
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { dropTicket, keepTicket } from "../net/tickets";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { leavingResigns } from "./rules";
import type { Session } from "./session";
import { t } from "./text";

interface ConfirmButtonProps {
  kind: "resign" | "leave" | "leaveLobby" | "delete";
  icon: string;
  act: () => Promise<void>;
}

function ConfirmButton({ kind, icon, act }: ConfirmButtonProps) {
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
          {t(`${kind}.text`)}
        </Confirm>
      )}
    </>
  );
}

export function LeaveButton({ session: { state, ticket, connection } }: { session: Session }) {
  const kind = !state.view ? "leaveLobby" : leavingResigns(state.table) ? "resign" : "leave";
  async function leave() {
    const request = api("POST", tablePath(ticket.id, "leave"), { token: ticket.token });
    if (kind === "resign") return void (await request);
    await connection.expectGoodbye(request);
    keepTicket({ id: ticket.id, token: undefined });
    go();
  }
  return <ConfirmButton kind={kind} icon={kind === "resign" ? flag : door} act={leave} />;
}

export function DeleteButton({ session: { ticket, connection } }: { session: Pick<Session, "ticket" | "connection"> }) {
  async function remove() {
    await connection.expectGoodbye(api("DELETE", tablePath(ticket.id), { token: ticket.hostToken }));
    dropTicket(ticket.id);
    go();
  }
  return <ConfirmButton kind="delete" icon={bin} act={remove} />;
}
