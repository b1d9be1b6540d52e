// What a game gives the review: `review/index.tsx` in its folder, loaded when needed.
import type { ComponentType } from "preact";
import type { Game, Seating } from "../games/types";
import { loadMessages } from "../i18n";
import type { Seat } from "../ui/seats";
import type { Fact, Review } from "../wire.gen";

export interface StoryProps {
  review: Review;
  game: Game;
  seating: Seating;
  /** The move on the board. */
  move: number;
  onJump: (move: number) => void;
}

/** A move worth stopping at, besides the marked ones. With an icon, it is pinned on the graph. */
export interface Landmark {
  move: number;
  icon?: string;
}

export interface GameReview {
  /** The game's own part of the report. Headings start at `h2`. */
  Story: ComponentType<StoryProps>;
  /** What there is to say about the move on the board. */
  Note: ComponentType<StoryProps>;
  landmarks(review: Review): readonly Landmark[];
  /** The story without anything that the seat never saw. */
  storySeenBy(seat: Seat, review: Review): Review["story"];
  /** Whole sentences. */
  explain?(facts: readonly Fact[], seating: Seating): string;
  /** Whether a fact says what is wrong with a move. */
  tellsAgainst?(fact: Fact): boolean;
}

const reviews = import.meta.glob<GameReview>("../games/*/review/index.tsx", { import: "default" });

export async function loadGameReview(name: string): Promise<GameReview> {
  const review = await reviews[`../games/${name}/review/index.tsx`]?.();
  if (!review) throw new Error(`The page has no review of "${name}"`);
  await loadMessages();
  return review;
}
