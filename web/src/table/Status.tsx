import hourglass from "icon:sands-of-time";
import { useEffect } from "preact/hooks";
import { listOf, timeLeft } from "../i18n";
import { isMySlowTable, SlowOffers } from "../push/SlowOffers";
import { RoundOffer } from "../tournament/links/AtTable";
import { awaitedAt } from "../tournament/links/following";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { announce } from "../ui/notices";
import { nameOf } from "../ui/seats";
import { useSecondsLeft } from "../ui/Timer";
import type { SeatInfo, Wait } from "../wire.gen";
import { useHurriedAlert } from "./alerts";
import { isOfferedRematch } from "./rematch";
import { aboutToForfeit, isOnLastTimeout, onTheClock, ownSeat, playerToHurry } from "./rules";
import { inSight, request, type Session, seatsHere } from "./session";
import { t } from "./text";
import { useCountdown, useLongWait } from "./waiting";

const NO_CLOCK = { endsAt: 0, length: 0 };

/** Until a bot moves for this seat, because its player is away, has been hurried or is running out of time. */
function useTimeToMove(session: Session, seat: SeatInfo): number {
  const byCover = useCountdown(session, seat.cover_in ?? 0);
  const byClock = useSecondsLeft(session.connection.clock.value ?? NO_CLOCK);
  if (seat.cover_in === null) return byClock;
  return onTheClock(session.state) === seat ? Math.min(byCover, byClock) : byCover;
}

export function CoverCountdown({ session, seat }: { session: Session; seat: SeatInfo }) {
  const seconds = useTimeToMove(session, seat);
  const name = nameOf(session.seating.players, seat.seat);
  const text = isOnLastTimeout(seat, session.state.table)
    ? t("forfeitIn", { name, time: timeLeft(seconds) })
    : t(seat.present ? "coverIn.hurried" : "coverIn", { name, seconds });
  useEffect(() => announce(text), [name]);
  return <p class="table-warning">{text}</p>;
}

export function WaitCountdown({ session, wait }: { session: Session; wait: Wait }) {
  const time = timeLeft(useCountdown(session, wait.seconds_left));
  const names = listOf(wait.seats.map((seat) => nameOf(session.seating.players, seat)));
  const who = wait.seats.length > 2 ? t("wait.several", { count: wait.seats.length }) : names;
  const text = t(`wait.${wait.then}`, { who, time });
  useEffect(() => announce(text), [who]);
  return <p class="table-warning">{text}</p>;
}

/** What happens when the running clock is up. It leaves room for the bar's note, as it may stay for days. */
function Deadline({ session, seat, isOwn }: { session: Session; seat: SeatInfo; isOwn: boolean }) {
  const time = timeLeft(useTimeToMove(session, seat));
  const cost = isOnLastTimeout(seat, session.state.table) ? "forfeit" : "bot";
  return (
    <p class={classes("table-deadline", isOwn && cost === "forfeit" && "table-urgent")}>
      {t(`${cost}In${isOwn ? ".own" : ""}`, { time, name: nameOf(session.seating.players, seat.seat) })}
    </p>
  );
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
  if (state.table.wait) return <WaitCountdown session={session} wait={state.table.wait} />;
  if (covered) {
    return (
      <Button kind="primary" class="table-offer" onClick={() => request(session, "back", covered.ticket.token)}>
        <small>{t("back.why")}</small> <span>{t("back")}</span>
      </Button>
    );
  }
  if (hurried) return <OwnCountdown session={hurried} />;
  if (awaitedAt.value) return <RoundOffer table={awaitedAt.value} />;
  if (counted) return <CoverCountdown session={session} seat={counted} />;
  const timed = state.table.settings.pace === "slow" ? onTheClock(state) : aboutToForfeit(state);
  if (timed) {
    const isOwn = timed.seat === seating.seat;
    return (
      <>
        {!isOwn && isMySlowTable(state) && <SlowOffers session={session} />}
        <Deadline session={session} seat={timed} isOwn={isOwn} />
      </>
    );
  }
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
