import hourglass from "icon:sands-of-time";
import { useEffect } from "preact/hooks";
import { isMySlowTable, SlowOffers } from "../push/SlowOffers";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { nameOf } from "../ui/seats";
import type { SeatInfo } from "../wire.gen";
import { useHurriedAlert } from "./alerts";
import { isOfferedRematch } from "./rematch";
import { ownSeat, playerToHurry } from "./rules";
import { inSight, request, type Session, seatsHere } from "./session";
import { t } from "./text";
import { useCountdown, useLongWait } from "./waiting";

export function CoverCountdown({ session, seat }: { session: Session; seat: SeatInfo }) {
  const seconds = useCountdown(session, seat.cover_in ?? 0);
  const name = nameOf(session.seating.players, seat.seat);
  const text = t(seat.present ? "coverIn.hurried" : "coverIn", { name, seconds });
  useEffect(() => announce(text), [name]);
  return <p class="table-warning">{text}</p>;
}

function OwnCountdown({ session }: { session: Session }) {
  const seconds = useCountdown(session, ownSeat(session.state)?.cover_in ?? 0);
  useHurriedAlert(session.state, t("hurried.alert", { seconds }), seconds);
  return <p class="table-warning table-urgent">{t("hurried", { seconds })}</p>;
}

/** What is the matter at the table, or can be done about it. It takes the title's place, so the board never moves. */
export function Status({ session, onOpenFinale }: { session: Session; onOpenFinale: () => void }) {
  const { state, seating, ticket } = session;
  const here = seatsHere(session);
  const covered = here.find(({ state }) => ownSeat(state)?.covered);
  const hurried = here.find(({ state }) => typeof ownSeat(state)?.cover_in === "number");
  const isMoveWaiting = here.some(({ connection }) => connection.waitingMove.value);
  const counted = state.table.seats.find(({ cover_in }) => cover_in !== null);
  const awaited = here.every(({ state }) => playerToHurry(state)) ? playerToHurry(state) : undefined;
  const isSlow = useLongWait(awaited && `${awaited.seat} ${state.view?.phase}`);
  if ([...here, inSight(session)].some(({ connection }) => !connection.isLive.value) || isMoveWaiting) {
    return (
      <p class="table-warning table-urgent" role="status">
        {t(isMoveWaiting ? "reconnecting.waiting" : "reconnecting")}
      </p>
    );
  }
  if (covered) {
    return (
      <Button kind="primary" class="table-offer" onClick={() => request(session, "back", covered.ticket.token)}>
        <small>{t("back.why")}</small> <span>{t("back")}</span>
      </Button>
    );
  }
  if (hurried) return <OwnCountdown session={hurried} />;
  if (counted) return <CoverCountdown session={session} seat={counted} />;
  if (awaited && isSlow) {
    return (
      <Button kind="quiet" class="table-offer" icon={hourglass} onClick={() => request(session, "hurry", ticket.token)}>
        <span>{t("hurry", { name: nameOf(seating.players, awaited.seat) })}</span>
      </Button>
    );
  }
  if (!isOfferedRematch(state)) return isMySlowTable(state) ? <SlowOffers session={session} /> : null;
  return (
    <Button kind="primary" class="table-offer" onClick={onOpenFinale}>
      <span>{t("rematchOffered")}</span>
    </Button>
  );
}
