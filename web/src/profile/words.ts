import type { Level } from "../table/players";

export interface Landmark {
  level: Level;
  rating: number;
}

/** The bots' levels, weakest first. */
export const landmarksOf = (bots: Record<string, number>): Landmark[] =>
  Object.entries(bots)
    .map(([level, rating]) => ({ level: level as Level, rating }))
    .sort((a, b) => a.rating - b.rating);

const NEAR = 40;

/** Where a strength stands among the bots. */
export function amongBots(strength: number, landmarks: readonly Landmark[]) {
  const distance = ({ rating }: Landmark) => Math.abs(rating - strength);
  const [near] = landmarks.filter((each) => distance(each) <= NEAR).sort((a, b) => distance(a) - distance(b));
  if (near) return { kind: "near", levels: [near.level] } as const;
  const lower = landmarks.filter(({ rating }) => rating < strength).at(-1);
  const upper = landmarks.find(({ rating }) => rating > strength);
  const levels = [lower, upper].flatMap((each) => each?.level ?? []);
  return { kind: !upper ? "above" : !lower ? "below" : "between", levels } as const;
}

/** About how far one game's luck strays from 0, in games won. */
const USUAL_LUCK = 0.35;

/** Against what chance usually comes to over so many games. */
export function luckGrade(luck: number, games: number) {
  const size = Math.abs(luck) / (USUAL_LUCK * Math.sqrt(games));
  if (size < 0.6) return "even";
  if (size < 1.6) return luck > 0 ? "good" : "bad";
  return luck > 0 ? "great" : "awful";
}
