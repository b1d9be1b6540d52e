import { percent, Swing } from "../../../review/figures";
import { SeatName } from "../../../ui/Portrait";
import type { Deal, Review } from "../../../wire.gen";
import type { Seating } from "../../types";
import { Heap } from "../art/Token";
import { t } from "./text";

/** The deal that the move closed, if any. */
export const dealAt = (review: Review, move: number) =>
  review.moves[move - 1]?.notes?.find((note): note is Deal => note.type === "deal");

interface SplitProps {
  shares: Deal["shares"];
  from: Deal["before"];
  to: Deal["after"];
  seating: Seating;
}

function Split({ shares, from, to, seating }: SplitProps) {
  return seating.players.map((player) => {
    const [tokens, chance] = [shares[player.seat], to[player.seat] ?? 0];
    return (
      tokens && (
        <span key={player.seat} class="review-share">
          <SeatName player={player} />
          <Heap tokens={tokens} />
          <span class="review-deal-chance">
            <b>{percent(chance)}</b> <Swing of={chance - (from[player.seat] ?? 0)} digits={1} />
          </span>
        </span>
      )
    );
  });
}

/** What a deal did to each slayer's chance of winning, and a split that all would have preferred. */
export function DealFigures({ deal, seating }: { deal: Deal; seating: Seating }) {
  const { shares, before, after, better } = deal;
  return (
    <>
      <Split shares={shares} from={before} to={after} seating={seating} />
      {better && (
        <>
          <b class="review-decisive">{t("deal.better")}</b>
          <Split shares={better.shares} from={after} to={better.chances} seating={seating} />
        </>
      )}
    </>
  );
}
