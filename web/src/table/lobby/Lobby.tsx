import players from "icon:tabletop-players";
import chair from "icon:wooden-chair";
import { useState } from "preact/hooks";
import { isWorthKeeping, PlayerNote } from "../../account/PlayerNote";
import { PlayedBefore } from "../../account/SignIn";
import { COVERS } from "../../games/registry";
import { tryTo } from "../../net/problems";
import { AlertOffer } from "../../push/AlertOffer";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import type { TableInfo } from "../../wire.gen";
import { Invitation } from "../Invitation";
import { DeleteButton, giveUpSeat, LeaveButton } from "../leaving";
import { useTableNews } from "../news";
import { OriginNote } from "../OriginNote";
import { RulesButton } from "../RulesButton";
import { isAwaited, isStrict, ownSeat, standsInForHost } from "../rules";
import { SettingsSummary, Stakes } from "../SettingsSummary";
import { request, type Session } from "../session";
import { TurnClockSwitch } from "../TurnClock";
import { Chat } from "../talk/Chat";
import { useHearing } from "../talk/hearing";
import { t as tableText } from "../text";
import { VoiceLink } from "../VoiceLink";
import { JoinForm } from "./JoinForm";
import { ScreenOffer } from "./ScreenOffer";
import { Seats } from "./Seats";
import { Start } from "./Start";
import { t } from "./text";
import "./lobby.css";

const hasRoom = ({ seats }: TableInfo) => seats.some(({ kind }) => kind === "open");

/** Answers for each of this device's seats that has yet to. */
function RematchOffer({ invited }: { invited: readonly Session[] }) {
  async function answer(act: (own: Session) => Promise<boolean>) {
    for (const own of invited) if (!(await act(own))) return;
  }
  return (
    <div class="stack join">
      <h3>{t("rematchInvitation")}</h3>
      <div class="box-actions">
        <Button kind="primary" onClick={() => answer((own) => request(own, "rematch", own.ticket.token))}>
          {t("accept")}
        </Button>
        <Button onClick={() => answer((own) => tryTo(giveUpSeat(own)))}>{t("decline")}</Button>
      </div>
    </div>
  );
}

function Invite({ table }: { table: TableInfo }) {
  const isForRematch = !hasRoom(table) && table.seats.some(isAwaited);
  return (
    <Invitation path={["table", table.id]}>
      {table.code && (
        <span class="lobby-code">
          <small>{t("code")}</small>
          <b translate={false}>{table.code}</b>
        </span>
      )}
      <span class="hint">{t(isForRematch ? "invite.rematch" : "invite")}</span>
    </Invitation>
  );
}

/** For someone who has neither a seat nor the host's powers. */
function Welcome({ session }: { session: Session }) {
  const { table } = session.state;
  const isAnyKept = table.seats.some(({ kind }) => kind === "invited");
  return (
    <div class="stack join">
      <h3>{t(hasRoom(table) ? "invited" : "full")}</h3>
      <Stakes session={session} />
      {hasRoom(table) && <JoinForm table={table} />}
      {isAnyKept && <p>{t("seatsKept")}</p>}
      <PlayedBefore />
    </div>
  );
}

/** Seats a host who has no seat, or one more person at this device. */
function SeatHere({ table, isCompanion }: { table: TableInfo; isCompanion: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const title = t(isCompanion ? "addCompanion" : "playToo");
  return (
    <>
      {hasRoom(table) && (
        <Button icon={isCompanion ? players : chair} onClick={() => setOpen(true)}>
          {title}
        </Button>
      )}
      {isOpen && (
        <Sheet title={title} onClose={close}>
          <JoinForm table={table} isCompanion={isCompanion} onJoined={close} />
        </Sheet>
      )}
    </>
  );
}

function statusOf({ state, connection }: Session): string {
  const count = state.table.seats.filter(isAwaited).length;
  if (!connection.isLive.value) return tableText("reconnecting");
  return count > 0 ? t("waitingForPlayers", { count }) : t("waitingForHost");
}

/** `here` has a session for each seat that is played on this device. */
export function Lobby({ session, here }: { session: Session; here: readonly Session[] }) {
  const { table, seat } = session.state;
  const cover = COVERS.get(table.game);
  const isHost = !!session.ticket.hostToken;
  const belongs = isHost || !!seat;
  const invited = here.filter(({ state }) => ownSeat(state)?.kind === "invited");
  useHearing(session);
  useTableNews(session);
  return (
    <Page title={t(table.previous ? "rematch" : "lobby")}>
      <div class="box lobby">
        {cover && (
          <Banner cover={cover}>
            <span role="status">{statusOf(session)}</span>
          </Banner>
        )}
        <div class="box-body">
          {!belongs && <Welcome session={session} />}
          {belongs && (invited.length > 0 ? <RematchOffer invited={invited} /> : <Invite table={table} />)}
          {belongs && <Stakes session={session} />}
          <Seats session={session} here={here} />
          {!isHost && standsInForHost(session.state) && (
            <p class="hint">{table.has_host === false ? t("noHost") : tableText("hostGone")}</p>
          )}
          {invited.length === 0 && <Start session={session} />}
          {belongs && (
            <PlayerNote offersCode={isWorthKeeping(table)}>
              {seat && table.settings.pace === "slow" && <AlertOffer />}
            </PlayerNote>
          )}
          <div class="lobby-actions">
            <VoiceLink session={session} />
            <ScreenOffer table={table} />
            {belongs && !(seat && isStrict(table)) && <SeatHere table={table} isCompanion={!!seat} />}
          </div>
          {belongs && <Chat session={session} />}
          <SettingsSummary session={session} />
          <TurnClockSwitch session={session} />
          {isHost && (
            <Toggle
              label={tableText("listed")}
              hint={tableText("listed.hint")}
              checked={!!table.settings.listed}
              onChange={(listed) => request(session, "listed", session.ticket.hostToken, { listed })}
            />
          )}
          <OriginNote origin={table.origin} />
          <div class="row lobby-foot">
            <RulesButton game={session.game} showsText />
            {here.length === 1 && invited.length === 0 && <LeaveButton session={session} />}
            {isHost && <DeleteButton session={session} />}
          </div>
        </div>
      </div>
    </Page>
  );
}
