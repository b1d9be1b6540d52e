import { useLayoutEffect, useState } from "preact/hooks";
import { go, href, route } from "../router";
import { SEATS, type Seat } from "../ui/seats";
import type { Frame } from "../wire.gen";

/** Where the reader is in a review. The address is `#/review/ID/MOVE/SEAT/try`, cut short at any point. */
export interface Place {
  /** The board shows the table after this move; 0 is the deal. */
  move: number;
  /** Whose eyes, or null for everything face up. */
  seat: Seat | null;
  /** Whether `seat` is trying `move` again. */
  isTrying: boolean;
}

// Safari refuses more than a few changes of address a second, and scrubbing makes dozens.
const SETTLE_MS = 250;

function parse([first, second, third]: readonly string[], frames: readonly Frame[]): Place {
  // A table that was played on from a record knows its line there, not its move.
  const asked = first === "line" ? frames.findLastIndex(({ lines }) => lines <= Number(second)) : Number(first);
  const move = Math.max(0, Math.min(frames.length - 1, Math.trunc(asked) || 0));
  const seat = SEATS.find((letter) => letter === second) ?? null;
  return { move, seat, isTrying: seat !== null && third === "try" };
}

export function pathOf(id: string, { move, seat, isTrying }: Place): string[] {
  return ["review", id, String(move), ...(seat ? [seat] : []), ...(isTrying ? ["try"] : [])];
}

export function usePlace(id: string, frames: readonly Frame[], players: number) {
  const path = route.value;
  const [chosen, setChosen] = useState<{ path: typeof path; place: Place } | null>(null);
  const wanted = chosen?.path === path ? chosen.place : parse(path.slice(2), frames);
  const isSeated = wanted.seat === null || SEATS.indexOf(wanted.seat) < players;
  const place = isSeated ? wanted : { move: wanted.move, seat: null, isTrying: false };
  useLayoutEffect(() => {
    if (chosen?.path !== path) return;
    const [before, address] = [location.hash, href(...pathOf(id, chosen.place))];
    // The reader may have left by then. The address shows that a moment before `route` does.
    const timer = setTimeout(
      () => location.hash === before && history.replaceState(history.state, "", address),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, [chosen, path]);
  // Keys can repeat faster than the page draws, so each change starts from the last one asked for.
  const change = (update: (last: Place) => Partial<Place>) =>
    setChosen((last) => {
      const from = last?.path === path ? last.place : place;
      return { path, place: { ...from, ...update(from) } };
    });
  /** A puzzle gets an entry of its own in the browser's history, so that Back returns to the review. */
  const enterPuzzle = (puzzle: Place) => {
    history.replaceState(null, "", href(...pathOf(id, place)));
    go(...pathOf(id, puzzle));
    history.replaceState({ followsReview: true }, "");
    change(() => puzzle);
  };
  const leavePuzzle = () => {
    if (history.state?.followsReview) history.back();
    else change(() => ({ seat: null, isTrying: false }));
  };
  return { place, change, enterPuzzle, leavePuzzle };
}
