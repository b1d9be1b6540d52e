import hourglass from "icon:sands-of-time";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { useHurriedAlert } from "./alerts";
import { hostingToken, request, type Session } from "./session";
import { t } from "./text";
import { useCountdown, useLongWait } from "./waiting";

export const setPaused = (session: Session, paused: boolean) =>
  request(session, "pause", hostingToken(session), { paused });

interface CountdownProps {
  session: Session;
  from: number;
}

function HostsCountdown({ session, from }: CountdownProps) {
  const seconds = useCountdown(session, from);
  const text = t("paused.hurried", { seconds });
  useHurriedAlert(session.state, text, seconds);
  return <p class="problem">{text}</p>;
}

function GuestsCountdown({ session, from }: CountdownProps) {
  const text = t("paused.hostGoneIn", { seconds: useCountdown(session, from) });
  useEffect(() => announce(text), []);
  return <p class="hint">{text}</p>;
}

export function Paused({ session }: { session: Session }) {
  const { ticket, state } = session;
  const { host_gone: isHostGone, host_gone_in: hostGoneIn = null, settings } = state.table;
  const isHost = !!ticket.hostToken;
  const isLong = useLongWait(!isHost && !!state.seat && settings.pace === "live" && "pause");
  const Countdown = isHost ? HostsCountdown : GuestsCountdown;
  return (
    <div class="table-paused">
      <div class="panel stack">
        <p role="status">{t(isHostGone ? "paused.hostGone" : "paused")}</p>
        {hostGoneIn !== null && <Countdown session={session} from={hostGoneIn} />}
        {hostingToken(session) && (
          <Button kind="primary" glyph="play" onClick={() => setPaused(session, false)}>
            {t("resume")}
          </Button>
        )}
        {isHost && (isHostGone || hostGoneIn !== null) && (
          <Button onClick={() => request(session, "back", ticket.hostToken)}>{t("paused.stay")}</Button>
        )}
        {isLong && !isHostGone && hostGoneIn === null && (
          <Button icon={hourglass} onClick={() => request(session, "hurry", ticket.token)}>
            {t("paused.hurry")}
          </Button>
        )}
      </div>
    </div>
  );
}
