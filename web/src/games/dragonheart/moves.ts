// What a play would do. The server has the last word; this is only for showing it beforehand.
import type { Seat } from "../../ui/seats";
import { seatIndex } from "../../ui/seats";
import type { Card, HeartView, Kind } from "../../wire.gen";
import { HAND_SIZE, kindOf, NATURE, type Pile, SAILINGS } from "./cards";

export interface Outcome {
  move: string;
  /** The pile that it empties, if it triggers and has prey. */
  prey: Pile | null;
  taken: readonly Card[];
  winsGreatDragon: boolean;
  /** Whether the opponent's next turn will be the last. */
  endsGame: boolean;
}

export interface Preview {
  kind: Kind;
  cards: readonly Card[];
  /** How many more cards the space needs before it triggers. */
  missing: number;
  /** Two when there is a pile to choose. */
  outcomes: readonly Outcome[];
}

export const pileOf = (view: Pick<HeartView, "spaces" | "dock">, pile: Pile) =>
  pile === "dock" ? view.dock : (view.spaces[pile] ?? []);

export const roomLeft = (view: HeartView, kind: Kind) => (NATURE[kind].room ?? Infinity) - pileOf(view, kind).length;

export function parseMove(move: string): { cards: Card[]; take?: Kind } {
  const [cards = "", take] = move.replace(/^play /, "").split(" take ");
  return { cards: cards.split(" ") as Card[], take: take as Kind | undefined };
}

export function previewOf(view: HeartView, seat: Seat, cards: readonly Card[]): Preview | null {
  if (!cards[0]) return null;
  const kind = kindOf(cards[0]);
  const missing = NATURE[kind].room ? roomLeft(view, kind) - cards.length : 0;
  const hunted = missing > 0 ? [] : NATURE[kind].prey;
  const hasChoice = hunted.length === 2 && hunted.some((pile) => pileOf(view, pile).length > 0);

  function outcome(prey: Pile | null): Outcome {
    const taken = prey ? [...pileOf(view, prey), ...(prey === kind ? cards : [])] : [];
    const winsGreatDragon = prey === "petrified" && taken.length > 0 && view.great_dragon !== seat;
    const { hand_size = 0, deck_size = 0 } = view.seats[seatIndex(seat)] ?? {};
    const draws = HAND_SIZE + Number(winsGreatDragon || view.great_dragon === seat) - hand_size + cards.length;
    const endsGame = !view.last_turn && (draws >= deck_size || (prey === "dock" && view.sailings + 1 === SAILINGS));
    return {
      move: `play ${cards.join(" ")}${hasChoice ? ` take ${prey}` : ""}`,
      prey,
      taken,
      winsGreatDragon,
      endsGame,
    };
  }

  return { kind, cards, missing, outcomes: hasChoice ? hunted.map(outcome) : [outcome(hunted[0] ?? null)] };
}
