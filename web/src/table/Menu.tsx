import phone from "icon:smartphone";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Choice";
import { toast } from "../ui/notices";
import { LanguagePicker } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { isMuted } from "../ui/sound";
import type { Link } from "../wire.gen";
import { askToNotify, canNotify, isNotifying, wantsNotifications } from "./alerts";
import { Invitation } from "./Invitation";
import { DeleteButton, LeaveButton } from "./leaving";
import { OriginNote } from "./OriginNote";
import { setPaused } from "./Paused";
import { RulesButton } from "./RulesButton";
import { SeatList } from "./SeatList";
import { SettingsSummary } from "./SettingsSummary";
import { hostingToken, type Session } from "./session";
import { TurnClockSwitch } from "./TurnClock";
import { t } from "./text";

function Preferences() {
  async function setNotifying(isWanted: boolean) {
    if (!isWanted) wantsNotifications.value = false;
    else if (!(await askToNotify())) toast(t("notifications.blocked"));
  }
  return (
    <div>
      <Toggle
        label={t("sound")}
        checked={!isMuted.value}
        onChange={(isOn) => {
          isMuted.value = !isOn;
        }}
      />
      {canNotify && <Toggle label={t("notifications")} checked={isNotifying()} onChange={setNotifying} />}
      <div class="menu-language">
        <b>{t("language")}</b>
        <LanguagePicker />
      </div>
    </div>
  );
}

export function Menu({ session, onClose }: { session: Session; onClose: () => void }) {
  const { ticket, state } = session;
  const [shared, setShared] = useState<{ kind: "watchLink" | "moveSeat"; path: string[] }>();
  const path = ["table", ticket.id];
  async function moveSeat() {
    const body = { host_token: ticket.hostToken };
    const { key } = await api<Link>("POST", tablePath(ticket.id, "links"), { token: ticket.token, body });
    setShared({ kind: "moveSeat", path: [...path, "key", key] });
  }
  return (
    <Sheet title={t("menu")} onClose={onClose}>
      <div class="stack menu">
        <SeatList session={session} />
        <SettingsSummary session={session} />
        <OriginNote origin={state.table.origin} />
        <TurnClockSwitch session={session} />
        <Preferences />
        <div class="menu-actions">
          <RulesButton game={session.game} showsText />
          <Button glyph="share" onClick={() => setShared({ kind: "watchLink", path })}>
            {t("watchLink")}
          </Button>
          {state.seat && (
            <Button icon={phone} onClick={() => tryTo(moveSeat())}>
              {t("moveSeat")}
            </Button>
          )}
          {hostingToken(session) && !state.result && !state.table.paused && (
            <Button glyph="pause" onClick={() => setPaused(session, true).then(onClose)}>
              {t("pause")}
            </Button>
          )}
          {state.seat && !state.result && <LeaveButton session={session} />}
          {ticket.hostToken && <DeleteButton session={session} />}
        </div>
      </div>
      {shared && (
        <Sheet title={t(shared.kind)} onClose={() => setShared(undefined)}>
          <Invitation path={shared.path}>
            {t(shared.kind === "moveSeat" && ticket.hostToken ? "moveSeat.host" : `${shared.kind}.text`)}
          </Invitation>
        </Sheet>
      )}
    </Sheet>
  );
}
