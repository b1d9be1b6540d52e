import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game, Player, Seating } from "../games/types";
import { announce } from "../ui/notices";
import { SEATS, type Seat } from "../ui/seats";
import type { Frame, Review } from "../wire.gen";
import type { Landmark } from "./games";
import { useStepKeys } from "./keys";
import { isComplete, type Subject, useReplay, useReview } from "./loading";
import { type Place, usePlace } from "./place";
import { t } from "./text";

/** The first line that a move adds to its viewer's log. */
function captionOf(frames: readonly Frame[], move: number, game: Game, seating: Seating): string {
  if (move === 0) return t("theDeal");
  const lines = frames[move]?.events.map((event) => game.tell(event, seating)?.text);
  return lines?.find(Boolean) ?? t("nothingSeen");
}

/** The moves worth stopping at, in order. */
function keyMoves(review: Review | null, landmarks: readonly Landmark[]): number[] {
  const marked = review?.moves.flatMap(({ number, mark }) => (mark ? [number] : [])) ?? [];
  return [...marked, ...landmarks.map(({ move }) => move)].sort((a, b) => a - b);
}

export const puzzlesOf = (review: Review | null, seat: Seat | null) =>
  review?.moves.filter((move) => move.seat === seat && move.mark) ?? [];

const playersOf = (names: readonly string[]) =>
  names.map((name, index): Player => ({ seat: SEATS[index] ?? "A", name, isBot: false, isAway: false }));

/** Where the reader is, what there is to see there, and how to go elsewhere. */
export function useReading(subject: Subject) {
  const { id, game, words, ownSeat, replay: faceUp } = subject;
  const length = faceUp.frames.length - 1;
  const players = useMemo(() => playersOf(faceUp.names), [faceUp]);
  const progress = useReview(id);
  const { review } = progress;
  const [place, change] = usePlace(id, faceUp.frames, players.length);
  const { move } = place;
  const played = review?.moves[move - 1];

  // An alternative is shown on the position before the move, as its player saw it.
  const [pointedAt, pointAt] = useState<{ move: number; choice: string | null } | null>(null);
  const preview = pointedAt?.move === move ? pointedAt.choice : null;
  const viewer = (preview && played?.seat) || place.seat;
  const go = (update: (last: Place) => Partial<Place>) => {
    pointAt(null);
    change(update);
  };
  const viewAs = (seat: Seat | null) => go(() => ({ seat, isTrying: false }));
  const step = (to: (from: number) => number) => go((last) => ({ move: Math.max(0, Math.min(length, to(last.move))) }));
  const replay = useReplay(subject, viewer, () => viewAs(null));

  const onlookers: Seating = { players, seat: null };
  const frames = (!preview && replay?.frames) || faceUp.frames;
  const caption = captionOf(frames, move, game, onlookers);
  const spoken = [t("moveOf", { move, length }), caption, played?.mark && t(played.mark)].filter(Boolean).join(" · ");
  const landmarks = review ? words.landmarks(review) : [];
  const stops = keyMoves(review, landmarks);
  const mayBePuzzle = played ? played.seat === place.seat && !!played.mark : !isComplete(review) && !progress.error;
  const isTrying = place.isTrying && mayBePuzzle;

  useStepKeys(length, stops, isTrying ? null : step);
  useEffect(() => {
    // The slider speaks for itself.
    if (!isTrying && !document.activeElement?.matches("input")) announce(spoken);
  }, [move]);

  return {
    ...{ subject, players, onlookers, length, progress, review, landmarks, stops },
    ...{ place, move, played, preview, isTrying, replay, frames, caption, spoken },
    seating: { players, seat: viewer ?? ownSeat },
    step,
    viewAs,
    goTo: (to: number) => step(() => to),
    showChoice: (choice: string | null) => pointAt({ move, choice }),
    tryAgain: (seat: Seat | null, at = puzzlesOf(review, seat)[0]?.number ?? move) =>
      go(() => ({ move: at, seat, isTrying: true })),
  };
}

export type Reading = ReturnType<typeof useReading>;
