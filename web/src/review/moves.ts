import type { Company, Game } from "../games/types";
import type { Frame, Review } from "../wire.gen";
import type { Landmark } from "./games";
import { t } from "./text";

/** What a frame's move did, as its viewer saw it: the first line that it adds to the log. */
export function firstLine(frame: Frame | undefined, game: Game, company: Company) {
  return frame?.events.map((event) => game.tell(event, company)).find((telling) => telling?.text) ?? null;
}

export function captionOf(frames: readonly Frame[], move: number, game: Game, company: Company): string {
  return move === 0 ? t("theDeal") : (firstLine(frames[move], game, company)?.text ?? t("nothingSeen"));
}

/** The moves worth stopping at, in order. */
export function keyMoves(review: Review | null, landmarks: readonly Landmark[]): number[] {
  const marked = review?.moves.flatMap(({ number, mark }) => (mark ? [number] : [])) ?? [];
  return [...marked, ...landmarks.map(({ move }) => move)].sort((a, b) => a - b);
}
