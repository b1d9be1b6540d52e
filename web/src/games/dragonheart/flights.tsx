import wyvern from "icon:wyvern";
import { Icon } from "../../ui/Icon";
import { fly } from "../../ui/motion";
import type { Seat } from "../../ui/seats";
import type { Card, DragonheartEvent } from "../../wire.gen";
import { CardBack, CardFace } from "./CardFace";
import { kindOf } from "./cards";

/** When the played cards have landed, and what they caused can start. */
const LANDED_MS = 550;
const MOST_SHOWN = 5;

function Flight({ cards, isFaceDown }: { cards: readonly Card[]; isFaceDown?: boolean }) {
  return (
    <span class="heart-flight">
      {cards
        .slice(-MOST_SHOWN)
        .map((card, index) => (isFaceDown ? <CardBack key={index} /> : <CardFace key={index} card={card} />))}
    </span>
  );
}

/** Acts out a turn above a board that already shows its result. */
export function actOut(events: readonly DragonheartEvent[], board: Element, near: Seat, memoryAids: boolean): void {
  const spot = (name: string) => board.querySelector(`[data-spot~="${name}"]`);
  const sideOf = (seat: Seat) => (seat === near ? "near" : "far");
  const handOf = (seat: Seat) => board.querySelector(seat === near ? ".heart-hand" : ".heart-seat-hand");
  const spaceOf = ([card]: readonly Card[]) => (card ? spot(kindOf(card)) : null);
  const later = { delay: LANDED_MS, duration: 600, waits: true };
  for (const event of events) {
    if (event.type === "played") {
      fly(<Flight cards={event.cards} />, handOf(event.seat), spaceOf(event.cards), { duration: LANDED_MS });
    } else if (event.type === "captured") {
      const cards = <Flight cards={event.cards} isFaceDown={!memoryAids} />;
      fly(cards, spot(event.source ?? "dock"), spot(`score-${sideOf(event.seat)}`), { ...later, scale: 0.4 });
    } else if (event.type === "docked") {
      fly(<Flight cards={event.cards} />, spaceOf(event.cards), spot("dock"), { ...later, waits: false });
    } else if (event.type === "sailed") {
      fly(<Flight cards={["ship", "ship", "ship"]} />, spot("ship"), spot("sailings"), { ...later, scale: 0.4 });
    } else if (event.type === "awakened") {
      const dragon = <Icon of={wyvern} class="heart-flying-dragon" />;
      fly(dragon, spot("dragon"), spot(`score-${sideOf(event.seat)}`), {
        delay: LANDED_MS,
        duration: 1100,
        scale: 0.3,
      });
    } else if (event.type === "returned") {
      fly(
        <Flight cards={[event.card ?? "ship"]} isFaceDown={!event.card} />,
        handOf(event.seat),
        spot(`deck-${sideOf(event.seat)}`),
        { delay: 2 * LANDED_MS },
      );
    }
  }
}
