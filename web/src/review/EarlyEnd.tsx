import type { Player } from "../games/types";
import { forfeited, whyCutShort } from "../table/outcome";
import { nameOf } from "../ui/seats";
import type { Subject } from "./loading";
import { t } from "./text";

/** Who resigned or forfeited, or that the game was called off. A record alone knows only of a resignation. */
export function EarlyEnd({ subject: { replay, table }, players }: { subject: Subject; players: readonly Player[] }) {
  const [winner] = replay.result?.winners ?? [];
  const named = (seat: Player["seat"]) => <bdi>{nameOf(players, seat)}</bdi>;
  const words =
    replay.resigned && winner && !(table && forfeited(table).length > 0)
      ? t.rich("resigned", { name: named(replay.resigned), winner: named(winner) })
      : table && whyCutShort(table, players);
  return words ? <p class="review-early-end">{words}</p> : null;
}
