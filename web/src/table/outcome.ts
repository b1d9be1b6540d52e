import { useEffect, useState } from "preact/hooks";
import type { Player, Result } from "../games/types";
import { listOf } from "../i18n";
import { nameOf, type Seat } from "../ui/seats";
import type { TableInfo, TableState } from "../wire.gen";
import { shownName } from "./players";
import { isPerson, isStrict } from "./rules";
import { t as scoreText } from "./score/text";
import { t } from "./text";

/** How a game ended for a seat. A spectator's is `draw` or `other`. */
export function outcomeFor(seat: Seat | null, { winners, scores }: Result): "draw" | "won" | "shared" | "other" {
  if (winners.length === 0 || winners.length === scores.length) return "draw";
  if (!seat || !winners.includes(seat)) return "other";
  return winners.length === 1 ? "won" : "shared";
}

/** The seats that come last whatever their score. */
export const forfeited = (table: TableInfo) => (isStrict(table) || table.absent?.length ? (table.left ?? []) : []);

/** Whether the server finished the game at random, because no person was left. */
const wasAbandoned = (table: TableInfo) =>
  !!table.left?.length && (isStrict(table) || table.has_host === false) && !table.seats.some(isPerson);

/** Such a game has no last move to see, and no score worth counting up. */
export const wasCutShort = (table: TableInfo) => !!table.resigned || wasAbandoned(table);

/** How a seat came to be given up, in a sentence. */
export function departureOf(table: TableInfo, seat: Seat): string {
  const info = table.seats.find((each) => each.seat === seat);
  const name = info && shownName(info);
  if (table.absent?.includes(seat)) return t("forfeited.absent", { name });
  if (info?.timeouts === table.timeout_limit) return t("forfeited.time", { name });
  return t(table.resigned ? "resigned" : "forfeited.left", { name });
}

/** In a sentence, unless the game was played out by all who began it. */
export function whyCutShort(table: TableInfo, players: readonly Player[]): string | undefined {
  const names = forfeited(table).map((seat) => nameOf(players, seat));
  if (table.called_off) return scoreText("calledOff.why");
  if (table.resigned) return departureOf(table, table.resigned);
  if (wasAbandoned(table)) return scoreText("abandoned");
  if (names.length > 0) return scoreText("forfeited", { names: listOf(names), count: names.length });
}

/** Long enough to see the last move land. */
const BEFORE_ENDING_MS = 1600;

/** Calls `onEnd` when it is time for the ending of a game that ends before the viewer's eyes. Returns whether it does. */
export function useEnd({ result, table }: TableState, onEnd: () => void): boolean {
  const [isFresh] = useState(!result);
  // A resignation is told in a frame of its own, after the result.
  const delay = wasCutShort(table) ? 0 : BEFORE_ENDING_MS;
  useEffect(() => {
    if (!result || !isFresh) return;
    const wait = setTimeout(onEnd, delay);
    return () => clearTimeout(wait);
  }, [!result, delay]);
  return isFresh;
}
