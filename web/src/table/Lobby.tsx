import { useState } from "preact/hooks";
import { COVERS } from "../games/registry";
import { duration } from "../i18n";
import { tryTo } from "../net/problems";
import { joinTable } from "../net/tables";
import { playerName } from "../net/tickets";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Page } from "../ui/Page";
import { Chat } from "./Chat";
import { Invitation } from "./Invitation";
import { DeleteButton, LeaveButton } from "./leaving";
import { NameField } from "./NameField";
import { OriginNote } from "./OriginNote";
import { RulesButton } from "./RulesButton";
import { SeatList } from "./SeatList";
import type { Session } from "./session";
import { t } from "./text";

export function SettingsSummary({ session: { state, game } }: { session: Session }) {
  const { options, settings } = state.table;
  const terms = [
    ...(game.options?.summary({ ...options }) ?? []),
    t(`terms.${settings.pace}`),
    settings.turn_seconds && t("terms.turnClock", { time: duration(settings.turn_seconds, "short") }),
    COVERS.get(state.table.game)?.isTimed && t("terms.timer", { time: duration(settings.timer_seconds, "short") }),
    t(settings.memory_aids ? "terms.aids" : "terms.noAids"),
    t(settings.hints ? "terms.hints" : "terms.noHints"),
  ];
  return (
    <ul class="row terms">
      {terms.filter(Boolean).map((term) => (
        <li key={term} class="chip">
          {term}
        </li>
      ))}
    </ul>
  );
}

function JoinForm({ id }: { id: string }) {
  const [isBusy, setBusy] = useState(false);
  const name = playerName.value.trim();
  async function join(event: Event) {
    event.preventDefault();
    if (!name) return toast(t("nameNeeded"));
    setBusy(true);
    await tryTo(joinTable(id, name));
    setBusy(false);
  }
  return (
    <form class="stack join" onSubmit={join}>
      <h3>{t("invited")}</h3>
      <NameField />
      <Button kind="primary" type="submit" disabled={isBusy}>
        {t("join")}
      </Button>
    </form>
  );
}

export function Lobby({ session }: { session: Session }) {
  const { table, seat } = session.state;
  const cover = COVERS.get(table.game);
  const hasRoom = table.seats.some(({ kind }) => kind === "open");
  const missing = table.seats.filter(({ kind }) => kind === "open" || kind === "invited").length;
  return (
    <Page title={t("lobby")}>
      <div class="box">
        {cover && (
          <Banner cover={cover}>
            <span role="status">
              {session.connection.isLive.value ? t("waitingForPlayers", { count: missing }) : t("reconnecting")}
            </span>
          </Banner>
        )}
        <div class="box-body">
          {hasRoom && !seat && <JoinForm id={table.id} />}
          {hasRoom && seat && <Invitation path={["table", table.id]}>{t("invite.text")}</Invitation>}
          <SeatList session={session} />
          <SettingsSummary session={session} />
          <OriginNote origin={table.origin} />
          {seat && <Chat session={session} />}
          <div class="row lobby-foot">
            <RulesButton game={session.game} showsText />
            {session.ticket.hostToken ? <DeleteButton session={session} /> : seat && <LeaveButton session={session} />}
          </div>
        </div>
      </div>
    </Page>
  );
}
