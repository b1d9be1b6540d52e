import { useState } from "preact/hooks";
import { isWorthKeeping, PlayerNote } from "../account/PlayerNote";
import { PlayedBefore } from "../account/SignIn";
import { AlertSwitch } from "../push/AlertSwitch";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Choice";
import { LanguagePicker } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { isMuted } from "../ui/sound";
import { DeviceSeats } from "./device/DeviceSeats";
import { Invitation } from "./Invitation";
import { DeleteButton, LeaveButton } from "./leaving";
import { MoveSeatButton } from "./MoveSeat";
import { OriginNote } from "./OriginNote";
import { setPaused } from "./Paused";
import { RulesButton } from "./RulesButton";
import { canBeHosted, isStrict } from "./rules";
import { SeatList } from "./SeatList";
import { SettingsSummary, Stakes } from "./SettingsSummary";
import { hostingToken, type Session } from "./session";
import { TurnClockSwitch } from "./TurnClock";
import { t } from "./text";
import { VoiceLink } from "./VoiceLink";

function Preferences() {
  return (
    <div>
      <Toggle
        label={t("sound")}
        checked={!isMuted.value}
        onChange={(isOn) => {
          isMuted.value = !isOn;
        }}
      />
      <AlertSwitch />
      <div class="menu-language">
        <b>{t("language")}</b>
        <LanguagePicker />
      </div>
    </div>
  );
}

interface MenuProps {
  session: Session;
  onClose: () => void;
  /** Given while the bar has no button for the log. */
  onOpenJournal?: () => void;
}

export function Menu({ session, onClose, onOpenJournal }: MenuProps) {
  const { ticket, state, shared } = session;
  const [isInviting, setInviting] = useState(false);
  const hasOneSeat = !!state.seat && !shared;
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      <div class="stack menu">
        <SeatList session={session} />
        {state.seat ? <PlayerNote offersCode={isWorthKeeping(state.table)} /> : <PlayedBefore />}
        <VoiceLink session={session} />
        <SettingsSummary session={session} />
        <Stakes session={session} />
        <OriginNote origin={state.table.origin} />
        <TurnClockSwitch session={session} />
        <Preferences />
        <div class="menu-actions">
          <RulesButton game={session.game} showsText />
          {onOpenJournal && (
            <Button glyph="chat" onClick={onOpenJournal}>
              {t("journal")}
            </Button>
          )}
          <Button glyph="share" onClick={() => setInviting(true)}>
            {t("watchLink")}
          </Button>
          {hasOneSeat && !isStrict(state.table) && <MoveSeatButton ticket={ticket} />}
          {hostingToken(session) && !state.result && !state.table.paused && (
            <Button glyph="pause" onClick={() => setPaused(session, true).then(onClose)}>
              {t("pause")}
            </Button>
          )}
          {hasOneSeat && !state.result && <LeaveButton session={session} />}
          {ticket.hostToken && canBeHosted(state.table) && <DeleteButton session={session} />}
        </div>
        {shared && <DeviceSeats seats={shared.seats} />}
      </div>
      {isInviting && (
        <Sheet title={t("watchLink")} onClose={() => setInviting(false)}>
          <Invitation path={["table", ticket.id]}>{t("watchLink.text")}</Invitation>
        </Sheet>
      )}
    </Sheet>
  );
}
