import { t } from "./text";
import "./ratings.css";

/** A whole number, with a question mark while it is provisional. */
export function RatingFigure({ rating, provisional }: { rating: number; provisional?: boolean }) {
  return (
    <span class="rating-figure" title={provisional ? t("provisional") : undefined}>
      {Math.round(rating)}
      {provisional && (
        <span role="img" aria-label={t("provisional")}>
          ?
        </span>
      )}
    </span>
  );
}

/** The difference of the rounded figures, so that it adds up for the reader. */
export function RatingShift({ before, after }: { before: number; after: number }) {
  const change = Math.round(after) - Math.round(before);
  return (
    <span class="rating-shift" data-sign={Math.sign(change)}>
      {change > 0 ? "+" : change < 0 ? "−" : "±"}
      {Math.abs(change)}
    </span>
  );
}
