// The order and pace of the count at the end of a game.
import type { Player, ScoreRow } from "../../games/types";
import { type Seat, seatIndex } from "../../ui/seats";
import type { Sound } from "../../ui/sound";

const MS = { opening: 700, cover: 850, row: 1000, contest: 1800 };

export interface Step {
  /** How many seats show their holdings, in seat order. */
  uncovered: number;
  /** How many rows have been counted. The last of them is being called. */
  counted: number;
  ms: number;
  call?: string;
  /** Whose cover is being lifted. */
  seat?: Seat;
  sound?: Sound;
}

export function stepsOf(rows: readonly ScoreRow[], players: readonly Player[], lifts?: (name: string) => string) {
  const steps: Step[] = [{ uncovered: lifts ? 0 : players.length, counted: 0, ms: MS.opening }];
  for (const [index, { seat, name }] of players.entries()) {
    if (lifts) steps.push({ uncovered: index + 1, counted: 0, ms: MS.cover, call: lifts(name), seat, sound: "card" });
  }
  for (const [index, { held, points, call, isContest }] of rows.entries()) {
    if (!(held ?? points).some(Boolean)) continue;
    const pace = isContest ? ({ ms: MS.contest, sound: "deal" } as const) : ({ ms: MS.row, sound: "coins" } as const);
    steps.push({ uncovered: players.length, counted: index + 1, call: call(players), ...pace });
  }
  return steps;
}

export const totalsAfter = (rows: readonly ScoreRow[], counted: number, seats: number) =>
  Array.from({ length: seats }, (_, seat) =>
    rows.slice(0, counted).reduce((sum, { points }) => sum + (points[seat] ?? 0), 0),
  );

/** Whatever their scores, winners come first and those who forfeited `last`. A game can be won by a tie-break. */
export function ranked(
  players: readonly Player[],
  scores: readonly number[],
  winners: readonly Seat[],
  last: readonly Seat[] = [],
): Player[] {
  const won = ({ seat }: Player) => Number(winners.includes(seat)) - Number(last.includes(seat));
  const score = ({ seat }: Player) => scores[seatIndex(seat)] ?? 0;
  return players.toSorted((a, b) => won(b) - won(a) || score(b) - score(a));
}
