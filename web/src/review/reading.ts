import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game, Player, Seating } from "../games/types";
import { language } from "../i18n";
import { playersOf as playersAt, shownName } from "../table/players";
import { announce } from "../ui/notices";
import { SEATS, type Seat } from "../ui/seats";
import type { Frame, Review } from "../wire.gen";
import type { Landmark } from "./games";
import { useStepKeys } from "./keys";
import { isComplete, type Subject, useReplay, useReview } from "./loading";
import { type Place, usePlace } from "./place";
import { t } from "./text";
import { seenBy } from "./viewpoint";

/** The first line that a move adds to its viewer's log. */
function captionOf(frames: readonly Frame[], move: number, game: Game, seating: Seating): string {
  if (move === 0) return t("theDeal");
  const lines = frames[move]?.events.map((event) => game.tell(event, seating)?.text);
  return lines ? (lines.find(Boolean) ?? t("nothingSeen")) : "…";
}

/** The moves worth stopping at, in order. */
function keyMoves(review: Review | null, landmarks: readonly Landmark[]): number[] {
  const marked = review?.moves.flatMap(({ number, mark }) => (mark ? [number] : [])) ?? [];
  return [...marked, ...landmarks.map(({ move }) => move)].sort((a, b) => a - b);
}

export const puzzlesOf = (review: Review | null, seat: Seat | null) =>
  review?.moves.filter((move) => move.seat === seat && move.mark) ?? [];

/** The record's names, except that bots are called what they were called at the table. */
function playersOf({ replay, table }: Subject): Player[] {
  const atTable = table ? playersAt(table) : [];
  return replay.names.map((name, index) => {
    const info = table?.seats[index];
    const bot = info?.level ? atTable[index] : undefined;
    return {
      seat: SEATS[index] ?? "A",
      name: bot?.name ?? (info ? shownName({ ...info, name }) : name),
      isBot: !!bot,
      isAway: false,
    };
  });
}

/** Where the reader is, what there is to see there, and how to go elsewhere. */
export function useReading(subject: Subject) {
  const { id, game, words, ownSeat, replay: faceUp } = subject;
  const length = faceUp.frames.length - 1;
  const players = useMemo(() => playersOf(subject), [subject, language.value]);
  const progress = useReview(id);
  const { place, change, enterPuzzle, leavePuzzle } = usePlace(id, faceUp.frames, players.length);
  const review = useMemo(
    () => (progress.review && place.seat ? seenBy(place.seat, progress.review, words) : progress.review),
    [progress.review, place.seat],
  );
  const { move } = place;
  const played = review?.moves[move - 1];

  // An alternative is shown on the position before the move, as its player saw it.
  const [pointedAt, pointAt] = useState<{ move: number; choice: string | null } | null>(null);
  const preview = pointedAt?.move === move && played?.choices.length ? pointedAt.choice : null;
  const viewer = (preview && played?.seat) || place.seat;
  const go = (update: (last: Place) => Partial<Place>) => {
    pointAt(null);
    change(update);
  };
  const viewAs = (seat: Seat | null) => go(() => ({ seat, isTrying: false }));
  const step = (to: (from: number) => number) => go((last) => ({ move: Math.max(0, Math.min(length, to(last.move))) }));
  const replay = useReplay(subject, viewer, () => viewAs(null));

  const onlookers: Seating = { players, seat: null };
  // While a seat's replay is on its way, the face-up one must not stand in for it.
  const frames = place.seat ? (replay?.frames ?? []) : faceUp.frames;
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
    /** The frame on the board: before the move, while another is tried or shown in its place. */
    onBoard: Math.max(0, move - Number(isTrying || !!preview)),
    seating: { players, seat: viewer ?? ownSeat },
    leavePuzzle,
    step,
    viewAs,
    goTo: (to: number) => step(() => to),
    showChoice: (choice: string | null) => pointAt({ move, choice }),
    tryAgain(seat: Seat | null, at = puzzlesOf(progress.review, seat)[0]?.number ?? move) {
      const puzzle = { move: at, seat, isTrying: true };
      pointAt(null);
      if (isTrying) change(() => puzzle);
      else enterPuzzle(puzzle);
    },
  };
}

export type Reading = ReturnType<typeof useReading>;
