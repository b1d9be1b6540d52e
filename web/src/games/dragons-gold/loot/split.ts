// A split is, for each token of the loot in order, the number of the share that it goes to.
import type { Token, Tokens } from "../../../wire.gen";
import { heapOf, spread } from "../tokens";

export type Split = readonly number[];

/** Rough prices, only for suggesting where to start. */
const PRICES: Record<Token, number> = {
  silver: 1,
  red: 1,
  blue: 2,
  green: 2,
  purple: 2,
  yellow: 2,
  white: 3,
  gold: 3,
  black: 7,
};

/** Hands out the tokens, dearest first, each to the share that is furthest below its part of the weights. */
export function splitBy(loot: readonly Token[], weights: readonly number[]): Split {
  const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
  const worth = sum(loot.map((token) => PRICES[token]));
  const owed = weights.map((weight) => (worth * weight) / sum(weights));
  const split = loot.map(() => 0);
  for (const [place, token] of [...loot.entries()].sort(([, one], [, other]) => PRICES[other] - PRICES[one])) {
    const most = Math.max(...owed);
    const share = owed.indexOf(most);
    split[place] = share;
    owed[share] = most - PRICES[token];
  }
  return split;
}

export function splitOf(loot: readonly Token[], shares: readonly Tokens[]): Split {
  const unplaced = shares.map(spread);
  return loot.map((token) => {
    const share = unplaced.findIndex((tokens) => tokens[0] === token);
    unplaced[share]?.shift();
    return Math.max(0, share);
  });
}

export const sharesOf = (loot: readonly Token[], split: Split, shares: number): Tokens[] =>
  Array.from({ length: shares }, (_, share) => heapOf(loot.filter((_, place) => split[place] === share)));
