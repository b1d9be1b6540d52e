// The moves that the page puts together. All others come from the list of legal moves.
import { SEATS, type Seat } from "../../ui/seats";
import type { Tokens } from "../../wire.gen";
import { readHeap, writeHeap } from "./tokens";

export const isSeat = (word: string): word is Seat => SEATS.some((seat) => seat === word);

/** An offer, from the side of the seat that gives `give`. */
export interface Terms {
  to: Seat | null;
  give: Tokens;
  want: Tokens;
}

export function writeProposal(shares: Record<string, Tokens>): string {
  const words = Object.entries(shares).map(([seat, share]) => `${seat}=${writeHeap(share)}`);
  return `propose ${words.toSorted().join(" ")}`;
}

/** The shares of `propose A=2gold C=none`. */
export function readShares(move: string): Record<string, Tokens> {
  return Object.fromEntries(
    [...move.matchAll(/([A-F])=(\S+)/g)].map(([, seat, share = ""]) => [seat, readHeap(share)]),
  );
}

export const writeDivision = (piles: readonly Tokens[]) => `divide ${piles.map(writeHeap).join(" ")}`;
export const readPiles = (move: string) => move.split(" ").slice(1).map(readHeap);

export const writeOffer = ({ to, give, want }: Terms) =>
  `offer ${to ?? "all"} give ${writeHeap(give)} want ${writeHeap(want)}`;

export function readOffer(move: string): Terms {
  const [, to = "", , give = "", , want = ""] = move.split(" ");
  return { to: isSeat(to) ? to : null, give: readHeap(give), want: readHeap(want) };
}

/** The number in `accept 7`, or null for any other move. */
export const acceptedBy = (move: string) => (move.startsWith("accept ") ? Number(move.split(" ")[1]) : null);
