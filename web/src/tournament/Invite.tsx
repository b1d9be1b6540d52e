import tv from "icon:tv";
import { href } from "../router";
import { homeOf, isLoopback, useAddress } from "../table/address";
import { Invitation } from "../table/Invitation";
import { Icon } from "../ui/Icon";
import type { TournamentState } from "../wire.gen";
import { t } from "./text";

export function Invite({ state: { id, code, status } }: { state: TournamentState }) {
  const home = useAddress();
  return (
    <details class="panel more tournament-invite" open={status === "open"}>
      <summary>
        <h2>{t(code ? "invite" : "share")}</h2>
      </summary>
      <div class="stack">
        <Invitation path={["tournament", id]}>
          {code && (
            <span class="lobby-code">
              <small>{t("code")}</small>
              <b translate={false}>{code}</b>
            </span>
          )}
          <span class="hint">{t(code ? "invite.text" : "share.text")}</span>
        </Invitation>
        <div class="field">
          {/* In a tab of its own, since the organiser still needs this one. */}
          <a class="button button-plain" href={href("tournament", id, "screen")} target="_blank" rel="noopener">
            <Icon of={tv} /> {t("screen")}
          </a>
          {code && home && !isLoopback(home) && <p class="hint">{t("screen.how", { address: homeOf(home), code })}</p>}
        </div>
      </div>
    </details>
  );
}
