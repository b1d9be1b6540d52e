import type { ComponentChildren } from "preact";
import type { Player } from "../games/types";
import { explain } from "../net/problems";
import { Button } from "../ui/Button";
import { SeatName } from "../ui/SeatBadge";
import { percent } from "./figures";
import { isComplete, type useReview } from "./loading";
import { t } from "./text";

/** How far the analysis has come, or why it stopped. Nothing once it is done. */
export function Progress({ review, error, retry }: ReturnType<typeof useReview>) {
  if (error) {
    return (
      <div class="review-progress">
        <p class="problem" role="alert">
          {explain(error)}
        </p>
        <Button onClick={retry}>{t("retry")}</Button>
      </div>
    );
  }
  if (isComplete(review)) return null;
  return (
    <label class="review-progress">
      <span class="hint">
        {review ? t("analysing", { done: review.moves.length, total: review.length }) : t("waiting")}
      </span>
      <progress max={review?.length ?? 1} value={review?.moves.length ?? 0} />
    </label>
  );
}

/** Names the graph's bands, with each seat's chance at the move on the board. */
export function Legend({ players, chances }: { players: readonly Player[]; chances: readonly number[] | undefined }) {
  return (
    <ul class="review-legend" aria-label={t("chances")}>
      {players.map((player, index) => (
        <li key={player.seat} data-seat={player.seat}>
          <SeatName player={player} />
          <b>{chances ? percent(chances[index] ?? 0) : "…"}</b>
        </li>
      ))}
    </ul>
  );
}

interface TabsProps<Tab extends string> {
  tabs: readonly Tab[];
  chosen: Tab;
  label: (tab: Tab) => ComponentChildren;
  onChoose: (tab: Tab) => void;
}

/** Plain buttons rather than a tab list, which would take the arrow keys away from the game. */
export function Tabs<Tab extends string>({ tabs, chosen, label, onChoose }: TabsProps<Tab>) {
  return (
    <div class="review-tabs">
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === chosen} onClick={() => onChoose(tab)}>
          {label(tab)}
        </button>
      ))}
    </div>
  );
}
