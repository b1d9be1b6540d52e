import { useState } from "preact/hooks";
import type { Token, Tokens } from "../../../wire.gen";
import { spread } from "../tokens";
import { type Split, sharesOf, splitBy, splitOf } from "./split";

/** Stands for a proposal's number when the split comes from a hint. */
export const HINTED = 0;

export interface Draft {
  loot: readonly Token[];
  split: Split;
  shares: readonly Tokens[];
  /** The places of the tokens that have been picked up. */
  lifted: readonly number[];
  /** The share that was tapped first, and gets each token that is tapped next. */
  receiver: number | null;
  /** What is being looked at in place of the player's own work: a proposal's number, or the suggestion. */
  source: number | "suggestion" | null;
  /** Whether there is work of the player's own to go back to. */
  canReturn: boolean;
  tapToken(place: number): void;
  tapShare(share: number): void;
  give(share: number, places: readonly number[]): void;
  look(source: number | "suggestion", shares?: readonly Tokens[]): void;
  goBack(): void;
}

/**
 * A split in the making. Only the player changes it: what they look at is copied, so it outlives its proposal,
 * and it takes the place of their own work only once they move a token in it.
 */
export function useDraft(heap: Tokens, weights: readonly number[]): Draft {
  const loot = spread(heap);
  const suggestion = splitBy(loot, weights);
  const [own, setOwn] = useState<Split | null>(null);
  const [copy, setCopy] = useState<{ source: number | "suggestion"; split: Split } | null>(null);
  const [lifted, setLifted] = useState<readonly number[]>([]);
  const [receiver, setReceiver] = useState<number | null>(null);
  const split = copy?.split ?? own ?? suggestion;
  const show = (shown: typeof copy) => {
    setCopy(shown);
    setLifted([]);
  };
  const give = (share: number, places: readonly number[]) => {
    setOwn(split.map((owner, place) => (places.includes(place) ? share : owner)));
    show(null);
  };
  return {
    loot,
    split,
    shares: sharesOf(loot, split, weights.length),
    lifted,
    receiver,
    source: copy?.source ?? (own ? null : "suggestion"),
    canReturn: !!own && !!copy,
    tapToken(place) {
      if (receiver !== null && split[place] !== receiver) give(receiver, [place]);
      // Between two shares a token has only one place to go.
      else if (weights.length === 2) give(split[place] ? 0 : 1, [place]);
      else setLifted(lifted.includes(place) ? lifted.filter((other) => other !== place) : [...lifted, place]);
    },
    tapShare(share) {
      if (lifted.length > 0) give(share, lifted);
      setReceiver(lifted.length > 0 || share === receiver ? null : share);
    },
    give,
    look: (source, shares) => show({ source, split: shares ? splitOf(loot, shares) : suggestion }),
    goBack: () => show(null),
  };
}
