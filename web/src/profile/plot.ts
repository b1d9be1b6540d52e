import type { Landmark } from "./words";

const MARGIN = 40;
const LEAST_SPAN = 240;

/** The lowest and highest rating that the graph has room for. A steady rating isn't blown up into a wild one. */
export function rangeOf(ratings: readonly number[]): [number, number] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const spare = Math.max(MARGIN, (LEAST_SPAN - (high - low)) / 2, (high - low) / 8);
  return [low - spare, high + spare];
}

/** Three to six round figures in the range. */
export function ticksOf([low, high]: readonly [number, number]): number[] {
  const step = [50, 100, 200, 500].find((step) => (high - low) / step < 6) ?? 1000;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Those in the range whose names have room, which takes `gap` points of rating. The stronger has the right of way. */
export function landmarksIn(landmarks: readonly Landmark[], [low, high]: readonly [number, number], gap: number) {
  const shown: Landmark[] = [];
  for (const each of [...landmarks].reverse()) {
    if (each.rating >= low && each.rating + gap <= (shown.at(-1)?.rating ?? high)) shown.push(each);
  }
  return shown;
}
