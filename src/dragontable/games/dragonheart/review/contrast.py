"""Picking the facts that tell one move from another. What a move takes is always worth saying."""

from collections.abc import Sequence

from dragontable.games.dragonheart.review.position_facts import (
    Ends,
    HeartFact,
    Leaves,
    Readies,
    Takes,
    Wastes,
    facts,
    size,
)
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation


def against(own: Sequence[HeartFact], better: Sequence[HeartFact]) -> tuple[HeartFact, ...]:
    return tuple(fact for fact in _differences(own, better) if isinstance(fact, Takes | Leaves | Wastes | Ends))


def in_favour(own: Sequence[HeartFact], worse: Sequence[HeartFact]) -> tuple[HeartFact, ...]:
    return tuple(fact for fact in _differences(own, worse) if not isinstance(fact, Leaves | Wastes))


def recommend(observation: Observation, move: Play) -> tuple[HeartFact, ...]:
    return in_favour(facts(observation, move), ())


def _differences(facts: Sequence[HeartFact], others: Sequence[HeartFact]) -> list[HeartFact]:
    """The first fact of each sort that the other move can't match."""
    by_sort: dict[type, HeartFact] = {}
    for fact in facts:
        if isinstance(fact, Takes) or not any(
            _subject(other) == _subject(fact) and size(other) >= size(fact) for other in others
        ):
            by_sort.setdefault(type(fact), fact)
    return list(by_sort.values())


def _subject(fact: HeartFact) -> object:
    return type(fact), fact.source if isinstance(fact, Leaves | Readies) else None
