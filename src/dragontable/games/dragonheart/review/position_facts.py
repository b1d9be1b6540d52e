"""What a move does, in facts that its player could see. They say why the search likes it or doesn't."""

from collections.abc import Iterator
from math import comb
from random import Random
from typing import NamedTuple, TypeVar

import msgspec

from dragontable.games.dragonheart.rules import events
from dragontable.games.dragonheart.rules.cards import GREAT_DRAGON_POINTS, PREY, ROOM, Cards, Kind
from dragontable.games.dragonheart.rules.deal import sample_world
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation, unseen_cards
from dragontable.games.dragonheart.rules.view import HeartView

# Less than this, in points times the chance that they can be taken, isn't worth a sentence.
_LEAST_DANGER = 0.4


class Takes(msgspec.Struct, frozen=True, tag="takes"):
    """`source` is a space, or None for the dock."""

    points: int
    source: Kind | None
    great_dragon: bool


class Wastes(msgspec.Struct, frozen=True, tag="wastes"):
    """A hunter's space triggers, and takes nothing."""

    hunter: Kind


class Leaves(msgspec.Struct, frozen=True, tag="leaves"):
    """A capture open to the opponent afterwards, which takes `needed` of the `unseen` cards of the hunter's kind."""

    points: int
    source: Kind | None
    great_dragon: bool
    hunter: Kind
    needed: int
    unseen: int
    risk: float
    """The chance that they hold enough, going by those counts alone."""


class Readies(msgspec.Struct, frozen=True, tag="readies"):
    """A capture open to the player afterwards, with cards that they keep in hand."""

    points: int
    source: Kind | None
    great_dragon: bool
    hunter: Kind


class Ends(msgspec.Struct, frozen=True, tag="ends"):
    """The opponent gets the last turn. `lead` is negative for a player who is behind."""

    lead: int


class Draws(msgspec.Struct, frozen=True, tag="draws"):
    """Several cards go at once, so as many come."""

    count: int


HeartFact = Takes | Wastes | Leaves | Readies | Ends | Draws
_Prospect = TypeVar("_Prospect", Leaves, Readies)


class _Capture(NamedTuple):
    points: int
    source: Kind | None
    great_dragon: bool
    hunter: Kind
    needed: int


def size(fact: HeartFact) -> float:
    """For comparing two facts of a kind."""
    if isinstance(fact, Takes | Leaves | Readies):
        return (fact.points + GREAT_DRAGON_POINTS * fact.great_dragon) * (fact.risk if isinstance(fact, Leaves) else 1)
    return fact.count if isinstance(fact, Draws) else 0


def facts(observation: Observation, move: Play) -> tuple[HeartFact, ...]:
    seat = observation.seat
    assert seat is not None
    # Any world will do, because only what both seats see is read from it.
    world = sample_world(observation, Random(0))
    world.play(seat, move)
    if world.chance_is_due:
        world.play_chance(world.lot().draw(Random(0)))
    told = world.journal.history(None)[len(observation.history) :]
    after = world.view(None)
    found: list[HeartFact | None] = [_capture(observation.view, move, told)]
    if after.to_act:
        found += _dangers(observation, after, 1 - seat)
    if after.to_act and after.last_turn:
        found.append(Ends(after.seats[seat].score - after.seats[1 - seat].score))
    elif after.to_act:
        found += _plans(observation.view.hand, move, after, seat)
        found += [Draws(event.count) for event in told if isinstance(event, events.Drew) and len(move.cards) > 1]
    return tuple(filter(None, found))


def _capture(before: HeartView, move: Play, told: list[events.Event]) -> Takes | Wastes | None:
    for event in told:
        if isinstance(event, events.Captured):
            return Takes(_points(event.cards), event.source, any(isinstance(other, events.Awakened) for other in told))
    kind = move.cards[0].kind
    triggers = kind not in ROOM or len(before.spaces[kind]) + len(move.cards) == ROOM[kind]
    return Wastes(kind) if triggers and (PREY[kind] or kind is Kind.SHIP) else None


def _dangers(observation: Observation, after: HeartView, opponent: int) -> list[Leaves]:
    hidden = [card.kind for card in unseen_cards(observation, opponent)]
    held = after.seats[opponent].hand_size
    threats = []
    for points, source, great_dragon, hunter, needed in _captures(after, opponent):
        unseen = hidden.count(hunter)
        risk = round(_chance_of_holding(needed, unseen, held, len(hidden)), 2)
        threats.append(Leaves(points, source, great_dragon, hunter, needed, unseen, risk))
    return _one_for_each_pile([threat for threat in threats if size(threat) >= _LEAST_DANGER])


def _plans(hand: Cards, move: Play, after: HeartView, seat: int) -> list[Readies]:
    kept = [card.kind for card in hand]
    for card in move.cards:
        kept.remove(card.kind)
    plans = [
        Readies(points, source, great_dragon, hunter)
        for points, source, great_dragon, hunter, needed in _captures(after, seat)
        if kept.count(hunter) >= needed
    ]
    return _one_for_each_pile(plans)


def _one_for_each_pile(captures: list[_Prospect]) -> list[_Prospect]:
    """Biggest first."""
    by_pile: dict[Kind | None, _Prospect] = {}
    for capture in sorted(captures, key=size, reverse=True):
        by_pile.setdefault(capture.source, capture)
    return list(by_pile.values())


def _captures(view: HeartView, seat: int) -> Iterator[_Capture]:
    """Everything that the seat could take with the right cards."""
    for hunter in Kind:
        needed = ROOM[hunter] - len(view.spaces[hunter]) if hunter in ROOM else 1
        for source in (None,) if hunter is Kind.SHIP else PREY[hunter]:
            if cards := (view.spaces[source] if source else view.dock):
                awakens = source is Kind.PETRIFIED and view.great_dragon != seat
                yield _Capture(_points(cards), source, awakens, hunter, needed)


def _chance_of_holding(needed: int, wanted: int, held: int, among: int) -> float:
    hands = sum(comb(wanted, count) * comb(among - wanted, held - count) for count in range(needed, held + 1))
    return hands / comb(among, held)


def _points(cards: Cards) -> int:
    return sum(card.points for card in cards)
