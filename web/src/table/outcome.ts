import type { Result } from "../games/types";
import type { Seat } from "../ui/seats";

/** How a game ended for a seat. A spectator's is `draw` or `other`. */
export function outcomeFor(seat: Seat | null, { winners, scores }: Result): "draw" | "won" | "shared" | "other" {
  if (winners.length === 0 || winners.length === scores.length) return "draw";
  if (!seat || !winners.includes(seat)) return "other";
  return winners.length === 1 ? "won" : "shared";
}
