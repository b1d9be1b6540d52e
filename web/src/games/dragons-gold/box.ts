// What is in the box and what it is worth, for explaining the game. The server does all the scoring.
import type { Adventurer, GoldOptions, LairView, Token } from "../../wire.gen";

export type Scoring = NonNullable<GoldOptions["scoring"]>;

export const BAG: Record<Token, number> = {
  silver: 35,
  gold: 20,
  red: 16,
  blue: 12,
  green: 12,
  purple: 12,
  yellow: 12,
  white: 6,
  black: 1,
};

export const ATTACK: Record<Adventurer, number> = { knight4: 4, knight3: 3, thief: 2, wizard: 1 };
export const ADVENTURERS = Object.keys(ATTACK) as Adventurer[];
export const isAdventurer = (word: string): word is Adventurer => Object.hasOwn(ATTACK, word);

export const strengthAfter = (lair: LairView, adventurer: Adventurer, bonus: number) =>
  Math.max(0, lair.strength_left - ATTACK[adventurer] - bonus);

export const PLAYER_COUNTS = [3, 4, 5, 6];
export const MOST_OFFERS = 3;
export const SET_POINTS = 5;

/** What one token scores. A gem scores only through its majority. */
export function pointsEach(token: Token, scoring: Scoring): number {
  const points: Partial<Record<Token, number>> = { silver: 1, red: 1, gold: 3, black: scoring === "basic" ? 7 : 19 };
  return points[token] ?? 0;
}

const MAJORITIES = { basic: [15, 12, 12, 10], advanced: [12, 10, 8, 6] };

export const majorityPoints = (scoring: Scoring, players: number) =>
  MAJORITIES[scoring][PLAYER_COUNTS.indexOf(players)] ?? 0;
