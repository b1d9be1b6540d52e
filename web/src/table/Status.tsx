import { useEffect } from "preact/hooks";
import { announce } from "../ui/notices";
import { nameOf } from "../ui/seats";
import { useSecondsLeft } from "../ui/Timer";
import type { Session } from "./session";
import { t } from "./text";

function CoverCountdown({ name, from, seconds }: { name: string; from: number; seconds: number }) {
  const left = useSecondsLeft({ endsAt: from + 1000 * seconds, length: Math.ceil(seconds) });
  useEffect(() => announce(t("coverIn", { name, seconds: left })), [name]);
  return <p class="table-warning">{t("coverIn", { name, seconds: left })}</p>;
}

/** A warning about the table itself. It takes the title's place in the bar, so that nothing on the board moves. */
export function Status({ session: { connection, state, seating } }: { session: Session }) {
  const absent = state.table.seats.find(({ cover_in }) => cover_in !== null);
  if (!connection.isLive.value || connection.waitingMove.value) {
    return (
      <p class="table-warning table-offline" role="status">
        {t(connection.waitingMove.value ? "reconnecting.waiting" : "reconnecting")}
      </p>
    );
  }
  if (!absent) return null;
  const name = nameOf(seating.players, absent.seat);
  return <CoverCountdown name={name} from={connection.seatsAsOf.value} seconds={absent.cover_in ?? 0} />;
}
