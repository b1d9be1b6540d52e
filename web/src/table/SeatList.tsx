import { useState } from "preact/hooks";
import { href } from "../router";
import { Button } from "../ui/Button";
import { SeatName } from "../ui/Portrait";
import { nameOf, type Seat } from "../ui/seats";
import { presenceOf, presenceText } from "./players";
import { isPerson, standsInForHost } from "./rules";
import { canManage, SeatControls } from "./SeatControls";
import { type Session, seatsHere } from "./session";
import { MuteButton } from "./talk/mute";
import { t } from "./text";

export function SeatList({ session }: { session: Session }) {
  const { table } = session.state;
  const here = seatsHere(session).map(({ state }) => state.seat);
  const [managed, setManaged] = useState<Seat>();
  const isHost = !!session.ticket.hostToken;
  const standsIn = !isHost && standsInForHost(session.state);
  const managedSeat = table.seats.find((seat) => seat.seat === managed && canManage(session, seat));
  return (
    <div>
      <ul class="seat-list" aria-label={t("seats")}>
        {table.seats.map((seat) => {
          const name = nameOf(session.seating.players, seat.seat);
          const isHere = here.includes(seat.seat);
          const named = <SeatName player={{ seat: seat.seat, name }} />;
          return (
            <li key={seat.seat}>
              {seat.player && !isHere ? (
                <a class="player-link" href={href("player", seat.player, table.game)}>
                  {named}
                </a>
              ) : (
                named
              )}
              <span class="hint" data-presence={presenceOf(seat)}>
                {isHere ? t(session.shared ? "onThisDevice" : "you") : presenceText(seat)}
                {!!seat.timeouts && isPerson(seat) && (
                  <small class="seat-list-timeouts">
                    {t("timeouts", { count: seat.timeouts, limit: table.timeout_limit })}
                  </small>
                )}
              </span>
              {seat.name && !isHere && <MuteButton table={table} name={seat.name} />}
              {!isHere && canManage(session, seat) && (
                <Button kind="quiet" onClick={() => setManaged(seat.seat)}>
                  {t("manage")}
                  <span class="sr-only">{name}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {standsIn && <p class="hint seat-list-note">{t("hostGone")}</p>}
      {table.spectators > 0 && <p class="hint seat-list-note">{t("spectators", { count: table.spectators })}</p>}
      {managedSeat && <SeatControls session={session} seat={managedSeat} onClose={() => setManaged(undefined)} />}
    </div>
  );
}
