// Heaps of treasure, and their notation.
import type { Token, Tokens } from "../../wire.gen";

export const GEMS = ["blue", "green", "purple", "yellow", "white"] as const satisfies Token[];
export const KINDS = ["silver", "gold", "red", ...GEMS, "black"] as const satisfies Token[];

export const isToken = (word: string): word is Token => KINDS.some((kind) => kind === word);
export const isGem = (token: Token) => GEMS.some((gem) => gem === token);

export const count = (heap: Tokens, token: Token) => heap[token] ?? 0;
export const kindsIn = (heap: Tokens): Token[] => KINDS.filter((kind) => count(heap, kind) !== 0);

/** One entry for each token, in the order of `KINDS`. */
export const spread = (heap: Tokens): Token[] => KINDS.flatMap((kind) => Array<Token>(count(heap, kind)).fill(kind));
export const size = (heap: Tokens) => KINDS.reduce((sum, kind) => sum + count(heap, kind), 0);

const heapBy = (howMany: (kind: Token) => number): Tokens =>
  Object.fromEntries(KINDS.map((kind) => [kind, howMany(kind)]));

export const heapOf = (tokens: readonly Token[]) => heapBy((kind) => tokens.filter((token) => token === kind).length);
export const plus = (one: Tokens, other: Tokens) => heapBy((kind) => count(one, kind) + count(other, kind));
/** Counts may fall below zero, so that the result can describe a change. */
export const minus = (one: Tokens, other: Tokens) => heapBy((kind) => count(one, kind) - count(other, kind));
export const covers = (heap: Tokens, part: Tokens) => KINDS.every((kind) => count(heap, kind) >= count(part, kind));
export const isSame = (one: Tokens, other: Tokens) => covers(one, other) && covers(other, one);

/** `2gold+1blue`, or `none`. */
export function writeHeap(heap: Tokens): string {
  const terms = kindsIn(heap).map((kind) => `${count(heap, kind)}${kind}`);
  return terms.join("+") || "none";
}

export function readHeap(text: string): Tokens {
  return Object.fromEntries([...text.matchAll(/(\d+)([a-z]+)/g)].map(([, number, kind]) => [kind, Number(number)]));
}
