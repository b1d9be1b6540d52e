import { type Seat, seatIndex } from "../ui/seats";
import type { MoveReview, Review } from "../wire.gen";
import type { GameReview } from "./games";

/** Only the verb stays, which tells where a stage of the game ends and is never shown. */
function hide(move: MoveReview): MoveReview {
  return { ...move, move: move.move.split(" ")[0] ?? "", luck: [], loss: 0, mark: null, choices: [] };
}

/** The review without what a seat never saw. The others' alternatives, marks and luck all rest on their own cards. */
export function seenBy(seat: Seat, review: Review, words: GameReview): Review {
  const ownLuck = review.opening.luck.map((luck, index) => (index === seatIndex(seat) ? luck : 0));
  return {
    ...review,
    opening: { ...review.opening, luck: ownLuck },
    moves: review.moves.map((move) => (move.seat === seat ? move : hide(move))),
    story: words.storySeenBy(seat, review),
  };
}
