import door from "icon:exit-door";
import golem from "icon:robot-golem";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import { nameOf, seatIndex } from "../ui/seats";
import type { Link, SeatInfo } from "../wire.gen";
import { Invitation } from "./Invitation";
import { characterIn, leastMet, noteMet } from "./lobby/cast";
import { CharacterPicker } from "./lobby/pickers";
import { seatRange } from "./lobby/range";
import { PlayerPageButton } from "./PlayerPageButton";
import { facesOf, LEVELS, type Level, levelName } from "./players";
import { canBeHosted, isPerson, isStrict, isVacant, standsInForHost } from "./rules";
import { hostingToken, type Session } from "./session";
import { t } from "./text";

export function canManage({ state, ticket }: Session, seat: SeatInfo): boolean {
  if (state.result || seat.seat === state.seat || !canBeHosted(state.table)) return false;
  return !!ticket.hostToken || (standsInForHost(state) && isVacant(seat, state.table));
}

/** What the host can do with someone else's seat. */
export function SeatControls({ session, seat, onClose }: { session: Session; seat: SeatInfo; onClose: () => void }) {
  const { id, hostToken } = session.ticket;
  const [level, setLevel] = useState<Level>(seat.level ?? "adept");
  const { table } = session.state;
  const isLobby = table.status === "lobby";
  const others = table.seats.filter((other) => other.seat !== seat.seat);
  const [character, setCharacter] = useState(
    () => characterIn(seat) ?? leastMet().find((one) => !others.map(characterIn).includes(one)),
  );
  const [key, setKey] = useState<string>();
  const name = nameOf(session.seating.players, seat.seat);
  const post = <T,>(action: string, body = {}) =>
    api<T>("POST", tablePath(id, "seats", seat.seat, action), { token: hostingToken(session), body });
  async function seatBot() {
    await post("bot", isLobby ? { level, character } : { level });
    if (isLobby && character) noteMet([character]);
  }
  async function removeSeat() {
    if (seat.kind !== "open") await post("open");
    await api("POST", tablePath(id, "seats"), { token: hostingToken(session), body: { count: others.length } });
  }
  const acts = {
    seatBot: () => tryTo(seatBot().then(onClose)),
    removeSeat: () => tryTo(removeSeat().then(onClose)),
    reopen: () => tryTo(post("open").then(onClose)),
    reissue: () => tryTo(post<Link>("reissue").then((link) => setKey(link.key))),
  };
  type Act = keyof typeof acts;
  const [asked, setAsked] = useState<Act>();
  // A new link is meant for someone who is locked out, so it needs a question only if they aren't.
  const choose = (act: Act) => (isPerson(seat) && (act !== "reissue" || seat.present) ? setAsked(act) : acts[act]());
  // In a game, a bot may have taken over from a person, who can be let back in.
  const canReissue = hostToken && !isStrict(table) && (!isLobby || isPerson(seat) || seat.kind === "invited");
  return (
    <Sheet title={name} onClose={onClose}>
      {key ? (
        <Invitation path={["table", id, "key", key]}>{t("reissued.text")}</Invitation>
      ) : (
        <div class="stack">
          {isLobby && <PlayerPageButton seat={seat} game={table.game} />}
          <Choice
            legend={t("botLevel")}
            value={level}
            options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
            onChange={setLevel}
          />
          {isLobby && character && (
            <CharacterPicker
              value={character}
              colour={facesOf(table)[seatIndex(seat.seat)]?.colour ?? 0}
              others={others}
              onChange={setCharacter}
            />
          )}
          <Button icon={golem} onClick={() => choose("seatBot")}>
            {t(seat.level ? "changeBot" : "seatBot")}
          </Button>
          {isLobby && seat.kind !== "open" && (
            <div class="field">
              <Button icon={door} onClick={() => choose("reopen")}>
                {t("reopen")}
              </Button>
              <p class="hint">{t("reopen.text")}</p>
            </div>
          )}
          {isLobby && others.length >= seatRange(table).min && (
            <Button glyph="minus" onClick={() => choose("removeSeat")}>
              {t("removeSeat")}
            </Button>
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
