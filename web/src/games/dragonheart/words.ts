import { nameOf } from "../../ui/seats";
import type { Card, DragonheartEvent } from "../../wire.gen";
import type { Narration, Seating } from "../types";
import { kindOf, pointsOf, SAILINGS, worth } from "./cards";
import { parseMove } from "./moves";
import { t } from "./text";

export function cardName(card: Card): string {
  const kind = t(`kind.${kindOf(card)}`);
  return pointsOf(card) ? t("card", { kind, value: pointsOf(card) }) : kind;
}

/** "2 dwarves (1+3)", for cards of one kind. */
export function someCards(cards: readonly Card[]): string {
  if (!cards[0]) return "";
  const some = t(`some.${kindOf(cards[0])}`, { count: cards.length });
  return worth(cards) ? t("withValues", { some, values: cards.map(pointsOf).join("+") }) : some;
}

export function describeMove(move: string): string {
  const { cards, take } = parseMove(move);
  return take
    ? t("move.take", { cards: someCards(cards), pile: t(`pile.${take}`) })
    : t("move", { cards: someCards(cards) });
}

export function tell(event: DragonheartEvent, { players, memoryAids = true }: Seating): Narration | null {
  const name = "seat" in event ? nameOf(players, event.seat) : "";
  switch (event.type) {
    case "drew":
      return event.cards && { spoken: t("log.drew", { name, cards: event.cards.map(cardName).join(", ") }) };
    case "played":
      return {
        text: t("log.played", { name, cards: someCards(event.cards) }),
        seat: event.seat,
        sound: "card",
        weight: "turn",
      };
    case "captured": {
      const values = { name, pile: t(`pile.${event.source ?? "dock"}`), points: worth(event.cards) };
      return { text: t(memoryAids ? "log.capturedPoints" : "log.captured", values), sound: "coins" };
    }
    case "docked":
      return { text: t("log.docked", { pile: t(`pile.${kindOf(event.cards[0] ?? "knight1")}`) }) };
    case "sailed":
      return { text: t("log.sailed", { count: event.sailings, all: SAILINGS }), sound: "horn", weight: "major" };
    case "awakened": {
      const text = event.loser
        ? t("log.seized", { name, loser: nameOf(players, event.loser) })
        : t("log.awakened", { name });
      return { text, sound: "roar", weight: "major" };
    }
    case "returned":
      return {
        text: event.card ? t("log.returnedCard", { name, card: cardName(event.card) }) : t("log.returned", { name }),
      };
    case "last_turn":
      return { text: t("log.lastTurn", { name }), sound: "warning", weight: "major" };
  }
}

/** Where the last `count` turns begin. */
export function startOfTurns(events: readonly DragonheartEvent[], count: number): number {
  return events.flatMap(({ type }, index) => (type === "played" ? [index] : [])).at(-count) ?? 0;
}
