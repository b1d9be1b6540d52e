import type { ComponentChildren } from "preact";
import { type Session, titleOf } from "../table/session";
import { useIsCutOff } from "../table/tunnel/TunnelNews";
import { Toast } from "../ui/notices";
import { useTitle } from "../ui/Page";
import { Timer } from "../ui/Timer";
import { SoundHint } from "./parts";
import { t } from "./text";

/** The top of the big screen: the game's title, and one line of news. */
export function Strip({ session, children }: { session: Session; children?: ComponentChildren }) {
  const { connection, state } = session;
  const clock = connection.clock.value;
  const isCutOff = useIsCutOff(session);
  useTitle(`${titleOf(state.table)} · ${t("title")}`);
  return (
    <header class="screen-strip">
      <h1>{titleOf(state.table)}</h1>
      <div class="screen-news">
        {connection.isLive.value ? children : <p class="problem">{t(isCutOff ? "cutOff" : "reconnecting")}</p>}
        <Toast />
      </div>
      <SoundHint />
      {clock?.kind === "turn" && <Timer clock={clock} warns={false} />}
    </header>
  );
}
