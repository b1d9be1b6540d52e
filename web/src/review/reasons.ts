import type { Seating } from "../games/types";
import type { Choice } from "../wire.gen";
import { percent } from "./figures";
import type { GameReview } from "./games";
import { t } from "./text";

/** Japanese and Chinese put no space between sentences. */
export const sentences = (parts: readonly (string | false)[]) =>
  parts.filter(Boolean).join(" ").replaceAll("。 ", "。");

/**
 * Why a choice is good or bad. One that is marked always gets a reason: a fact against it, or else what the `best`
 * move does, or else what the search found.
 */
export function reasonFor(choice: Choice, best: Choice | undefined, words: GameReview, seating: Seating): string {
  const own = choice.reasons ?? [];
  const facts = words.explain?.(own, seating) ?? "";
  if (!choice.mark || own.some((fact) => words.tellsAgainst?.(fact))) return facts;
  const missed = words.explain?.(best?.reasons ?? [], seating);
  const reason = missed ? t("reason.missed", { why: missed }) : t("reason.subtle", { loss: percent(choice.loss) });
  return sentences([facts, reason]);
}
