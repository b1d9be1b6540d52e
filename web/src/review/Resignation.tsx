import type { Player } from "../games/types";
import { nameOf } from "../ui/seats";
import type { Replay } from "../wire.gen";
import { t } from "./text";

/** Who resigned and who won, if the game ended so. */
export function Resignation({ replay, players }: { replay: Replay; players: readonly Player[] }) {
  const [winner] = replay.result?.winners ?? [];
  if (!replay.resigned || !winner) return null;
  const names = { name: <bdi>{nameOf(players, replay.resigned)}</bdi>, winner: <bdi>{nameOf(players, winner)}</bdi> };
  return <p class="review-resignation">{t.rich("resigned", names)}</p>;
}
