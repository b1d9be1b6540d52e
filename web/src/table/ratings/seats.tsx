import { useEffect, useState } from "preact/hooks";
import { api, tablePath } from "../../net/http";
import { untilAnswered } from "../../net/retry";
import type { Seat } from "../../ui/seats";
import type { SeatRating, TableInfo, TableRatings } from "../../wire.gen";
import { RatingFigure, RatingShift } from "./figures";
import { t } from "./text";

export type RatingOf = (seat: Seat) => SeatRating | undefined;

/** Only a rated table asks the server, and again whenever its seats change. */
export function useRatings({ id, status, settings, seats }: TableInfo): RatingOf {
  const key = settings.rated ? [id, status, ...seats.map(({ player, level }) => player ?? level)].join() : "";
  const [known, setKnown] = useState({ key, seats: [] as SeatRating[] });
  useEffect(() => {
    if (!key) return;
    const wanted = new AbortController();
    const ask = () => api<TableRatings>("GET", tablePath(id, "ratings"));
    untilAnswered(ask, wanted.signal, () => {}).then(
      ({ seats }) => wanted.signal.aborted || setKnown({ key, seats }),
      // The table is whole without its ratings.
      () => {},
    );
    return () => wanted.abort();
  }, [key]);
  return (seat) => (known.key === key ? known.seats.find((each) => each.seat === seat) : undefined);
}

export function SeatRatingMark({ of }: { of?: SeatRating }) {
  if (!of) return null;
  return (
    <span class="seat-rating">
      <span class="sr-only">{t("rating")} </span>
      <RatingFigure {...of} /> {typeof of.before === "number" && <RatingShift before={of.before} after={of.rating} />}
    </span>
  );
}

/** What the game did to the reader's own rating. */
export function OwnRating({ of }: { of?: SeatRating }) {
  if (typeof of?.before !== "number") return null;
  const values = { rating: <RatingFigure {...of} />, change: <RatingShift before={of.before} after={of.rating} /> };
  return <p class="own-rating">{t.rich("yours", values)}</p>;
}
