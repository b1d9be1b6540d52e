import golem from "icon:robot-golem";
import { useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Confirm } from "../ui/Confirm";
import { classes } from "../ui/classes";
import { SeatName } from "../ui/SeatBadge";
import { Sheet } from "../ui/Sheet";
import { nameOf, type Seat } from "../ui/seats";
import type { Link, SeatInfo } from "../wire.gen";
import { Invitation } from "./Invitation";
import { LEVELS, type Level, levelName } from "./players";
import type { Session } from "./session";
import { t } from "./text";

function presence({ kind, present, covered }: SeatInfo) {
  if (kind !== "human") return kind === "remote" ? "bot" : kind;
  return covered ? "covered" : present ? "here" : "away";
}

/** What the host can do with someone else's seat. */
function SeatControls({ session, seat, onClose }: { session: Session; seat: SeatInfo; onClose: () => void }) {
  const { id, hostToken: token } = session.ticket;
  const [level, setLevel] = useState<Level>(seat.level ?? "adept");
  const [key, setKey] = useState<string>();
  const name = nameOf(session.seating.players, seat.seat);
  const path = (action: string) => tablePath(id, "seats", seat.seat, action);
  const seatBot = () => tryTo(api("POST", path("bot"), { token, body: { level } }).then(onClose));
  const reissue = () => tryTo(api<Link>("POST", path("reissue"), { token }).then((link) => setKey(link.key)));
  const acts = { seatBot, reissue };
  const [asked, setAsked] = useState<keyof typeof acts>();
  const isPlaying = seat.kind === "human" || seat.kind === "remote";
  const ask = (act: keyof typeof acts) =>
    isPlaying && (act === "seatBot" || seat.present) ? setAsked(act) : acts[act]();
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
          <Button icon={golem} onClick={() => ask("seatBot")}>
            {t("seatBot")}
          </Button>
          {seat.kind !== "open" && (
            <div class="field">
              <Button glyph="share" onClick={() => ask("reissue")}>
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

export function SeatList({ session }: { session: Session }) {
  const { table, seat: own, result } = session.state;
  const [managed, setManaged] = useState<Seat>();
  const managedSeat = table.seats.find(({ seat }) => seat === managed);
  const canManage = session.ticket.hostToken && !result;
  return (
    <div>
      <ul class="seat-list" aria-label={t("seats")}>
        {table.seats.map((seat) => {
          const name = nameOf(session.seating.players, seat.seat);
          return (
            <li key={seat.seat} class={classes(seat.kind === "open" && "seat-list-open")}>
              <SeatName player={{ seat: seat.seat, name }} />
              <span class="hint" data-presence={presence(seat)}>
                {seat.level && name !== levelName(seat.level)
                  ? t("presence.level", { level: levelName(seat.level) })
                  : t(seat.seat === own ? "you" : `presence.${presence(seat)}`)}
              </span>
              {canManage && seat.seat !== own && (
                <Button kind="quiet" onClick={() => setManaged(seat.seat)}>
                  {t(seat.kind === "open" ? "addBot" : "manage")}
                  <span class="sr-only">{name}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {table.spectators > 0 && <p class="hint seat-list-watching">{t("spectators", { count: table.spectators })}</p>}
      {managedSeat && <SeatControls session={session} seat={managedSeat} onClose={() => setManaged(undefined)} />}
    </div>
  );
}
