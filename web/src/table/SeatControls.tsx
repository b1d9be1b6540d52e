import door from "icon:exit-door";
import golem from "icon:robot-golem";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import { nameOf } from "../ui/seats";
import type { Link, SeatInfo } from "../wire.gen";
import { Invitation } from "./Invitation";
import { LEVELS, type Level, levelName } from "./players";
import { isPerson } from "./rules";
import { hostingToken, type Session } from "./session";
import { t } from "./text";

/** What the host can do with someone else's seat. */
export function SeatControls({ session, seat, onClose }: { session: Session; seat: SeatInfo; onClose: () => void }) {
  const { id, hostToken } = session.ticket;
  const [level, setLevel] = useState<Level>(seat.level ?? "adept");
  const [key, setKey] = useState<string>();
  const name = nameOf(session.seating.players, seat.seat);
  const post = <T,>(action: string, body = {}) =>
    api<T>("POST", tablePath(id, "seats", seat.seat, action), { token: hostingToken(session), body });
  const acts = {
    seatBot: () => tryTo(post("bot", { level }).then(onClose)),
    reopen: () => tryTo(post("open").then(onClose)),
    reissue: () => tryTo(post<Link>("reissue").then((link) => setKey(link.key))),
  };
  type Act = keyof typeof acts;
  const [asked, setAsked] = useState<Act>();
  // A new link is meant for someone who is locked out, so it needs a question only if they aren't.
  const choose = (act: Act) => (isPerson(seat) && (act !== "reissue" || seat.present) ? setAsked(act) : acts[act]());
  const isLobby = session.state.table.status === "lobby";
  // In a game, a bot may have taken over from a person, who can be let back in.
  const canReissue = hostToken && (!isLobby || isPerson(seat) || seat.kind === "invited");
  return (
    <Sheet title={name} onClose={onClose}>
      {key ? (
        <Invitation path={["table", id, "key", key]}>{t("reissued.text")}</Invitation>
      ) : (
        <div class="stack">
          <Choice
            legend={t("botLevel")}
            value={level}
            options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
            onChange={setLevel}
          />
          <Button icon={golem} onClick={() => choose("seatBot")}>
            {t("seatBot")}
          </Button>
          {isLobby && seat.kind !== "open" && (
            <div class="field">
              <Button icon={door} onClick={() => choose("reopen")}>
                {t("reopen")}
              </Button>
              <p class="hint">{t("reopen.text")}</p>
            </div>
          )}
          {canReissue && (
            <div class="field">
              <Button glyph="share" onClick={() => choose("reissue")}>
                {t("reissue")}
              </Button>
              <p class="hint">{t("reissue.text")}</p>
            </div>
          )}
        </div>
      )}
      {asked && (
        <Confirm
          action={t(asked)}
          onConfirm={() => {
            setAsked(undefined);
            acts[asked]();
          }}
          onClose={() => setAsked(undefined)}
        >
          {t("unseat.text", { name, isHere: seat.present })}
        </Confirm>
      )}
    </Sheet>
  );
}
