import type { Player } from "../games/types";
import { nameOf } from "../ui/seats";
import type { Replay } from "../wire.gen";
import { t } from "./text";

/** Who resigned and who won, if the game ended so, or that it was called off. */
export function Resignation({ replay, players }: { replay: Replay; players: readonly Player[] }) {
  const [winner] = replay.result?.winners ?? [];
  if (!replay.resigned) return null;
  // A record can end a game for two early only by a resignation.
  if (!winner) return <p class="review-resignation">{t("calledOff")}</p>;
  const names = { name: <bdi>{nameOf(players, replay.resigned)}</bdi>, winner: <bdi>{nameOf(players, winner)}</bdi> };
  return <p class="review-resignation">{t.rich("resigned", names)}</p>;
}
