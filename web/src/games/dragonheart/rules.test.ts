// The rules that the page repeats, against the Python's.
import fromPython from "python:dragonheart";
import { expect, test } from "vitest";
import type { Seat } from "../../ui/seats";
import type { Card, DragonheartEvent, HeartView, Kind } from "../../wire.gen";
import type { Result } from "../types";
import { cardsOf, KINDS, kindOf, NATURE, pointsOf, unseenCards } from "./cards";
import cover from "./cover";
import game from "./game";
import { type Outcome, parseMove, previewOf, roomLeft } from "./moves";

const { deck, kinds, players, turns, ends } = fromPython as {
  deck: { card: Card; kind: Kind; points: number }[];
  kinds: { kind: Kind; room: number | null; prey: Kind[]; goesToDock: boolean }[];
  players: number[];
  turns: { seat: Seat; view: HeartView; outcomes: Omit<Outcome, "prey">[] }[];
  ends: { view: HeartView; events: DragonheartEvent[]; unseen: Card[][]; result: Result }[];
};

/** Every different way to pick cards of one kind from a hand, as far as their space has room. */
function selections(view: HeartView): Card[][] {
  const subsets = view.hand.reduce<Card[][]>((all, card) => all.flatMap((some) => [some, [...some, card]]), [[]]);
  return [...new Map(subsets.map((cards) => [cards.join(), cards])).values()].filter(
    ([first, ...rest]) =>
      first && rest.every((card) => kindOf(card) === kindOf(first)) && rest.length < roomLeft(view, kindOf(first)),
  );
}

test("the deck and the seats", () => {
  expect(KINDS.flatMap(cardsOf).map((card) => ({ card, kind: kindOf(card), points: pointsOf(card) }))).toEqual(deck);
  expect([cover.players.min, cover.players.max]).toEqual([players[0], players.at(-1)]);
});

test("each kind's room and prey", () => {
  const own = KINDS.map((kind) => {
    const { room = null, prey, goesToDock = false } = NATURE[kind];
    return { kind, room, prey: prey.filter((pile) => pile !== "dock"), goesToDock };
  });
  expect(own).toEqual(kinds);
});

test("the moves that can be picked are the legal ones, and each does what its preview says", () => {
  const byMove = (outcomes: Omit<Outcome, "prey">[]) => Object.fromEntries(outcomes.map((one) => [one.move, one]));
  for (const { seat, view, outcomes } of turns) {
    const previewed = selections(view).flatMap((cards) => previewOf(view, seat, cards)?.outcomes ?? []);
    expect(byMove(previewed.map(({ prey, ...outcome }) => outcome))).toEqual(byMove(outcomes));
  }
  const all = turns.flatMap(({ outcomes }) => outcomes);
  expect(all.some(({ winsGreatDragon }) => winsGreatDragon) && all.some(({ endsGame }) => endsGame)).toBe(true);
});

test("a move is read back into its cards and its pile", () => {
  for (const { move } of turns.flatMap(({ outcomes }) => outcomes)) {
    const { cards, take } = parseMove(move);
    expect(["play", ...cards, ...(take ? ["take", take] : [])].join(" ")).toBe(move);
    expect(cards.every((card) => cardsOf(kindOf(card)).includes(card))).toBe(true);
  }
});

test("the finale's rows add up to the scores", () => {
  for (const { view, result } of ends) {
    const rows = game.scoreRows(view);
    expect([0, 1].map((seat) => rows.reduce((sum, { points }) => sum + (points[seat] ?? 0), 0))).toEqual(result.scores);
  }
});

test("the cards still to come in each deck", () => {
  for (const { view, events, unseen } of ends) {
    // The page tells of a card that was put back in a line of its own.
    const own = [...(unseen[0] ?? []), ...(view.top_card ? [view.top_card] : [])];
    expect(unseenCards(events, "A", view.hand).toSorted()).toEqual(own.toSorted());
    expect(unseenCards(events, "B", []).toSorted()).toEqual(unseen[1]?.toSorted());
  }
});
