"""What can be said about a move, and about a deal. Points are what the mover could expect in the final score."""

from collections.abc import Sequence
from math import inf

import msgspec

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules.components import Adventurer, Spell
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens


class Gains(msgspec.Struct, frozen=True, tag="gains"):
    """Treasure that the move takes or stakes a claim to."""

    points: int
    lair: int | None = None
    """None for a pile or a stolen token."""
    slays: bool = False
    is_alone: bool = False
    gem: Token | None = None
    """One that is worth much more to the mover than gems usually are."""


class Costs(msgspec.Struct, frozen=True, tag="costs"):
    """What a thief is handed."""

    points: int
    gem: Token | None = None


class Helps(msgspec.Struct, frozen=True, tag="helps"):
    seat: Seat
    points: int
    is_leader: bool


class Hurts(msgspec.Struct, frozen=True, tag="hurts"):
    seat: Seat
    points: int
    is_leader: bool


class Robs(msgspec.Struct, frozen=True, tag="robs"):
    """The mover's thief will have a victim."""

    seat: Seat
    chooses: bool


class Risks(msgspec.Struct, frozen=True, tag="risks"):
    """Another's thief will be able to rob the mover."""

    seat: Seat
    chooses: bool


class SetsUp(msgspec.Struct, frozen=True, tag="sets_up"):
    """A rival is left to slay a dragon with one attack, which would add these points to their claim."""

    seat: Seat
    lair: int
    points: int


class Overkill(msgspec.Struct, frozen=True, tag="overkill"):
    """A weaker adventurer would have slain it too."""

    spare: int


class Keeps(msgspec.Struct, frozen=True, tag="keeps"):
    """The strongest of the ready adventurers stays at home."""

    adventurer: Adventurer


class Spends(msgspec.Struct, frozen=True, tag="spends"):
    spell: Spell


MoveFact = Gains | Costs | Helps | Hurts | Robs | Risks | SetsUp | Overkill | Keeps | Spends
_IN_FAVOUR = Gains | Hurts | Robs | Keeps
_CLEAR = 2  # points


class BetterSplit(msgspec.Struct, frozen=True):
    shares: dict[Seat, Tokens]
    chances: dict[Seat, float]


class Deal(msgspec.Struct, frozen=True, tag="deal"):
    """Each slayer's chance of winning, with the screens face up."""

    shares: dict[Seat, Tokens]
    """As agreed, before any Ring."""
    before: dict[Seat, float]
    """With the loot on the table, and a fair split to be expected."""
    after: dict[Seat, float]
    better: BetterSplit | None
    """One that would have been better for every slayer."""


def against(own: Sequence[MoveFact], better: Sequence[MoveFact]) -> tuple[MoveFact, ...]:
    """What a move gains, unless that is more than a better one does, and what is wrong with it alone."""
    most = min((fact.points for fact in better if isinstance(fact, Gains)), default=inf)
    faults = (fact for fact in own if not isinstance(fact, _IN_FAVOUR) and _stands_out(fact, better))
    return *(fact for fact in own if isinstance(fact, Gains) and fact.points < most), *faults


def in_favour(own: Sequence[MoveFact], worse: Sequence[MoveFact]) -> tuple[MoveFact, ...]:
    return tuple(fact for fact in own if isinstance(fact, _IN_FAVOUR) and _stands_out(fact, worse))


def _stands_out(fact: MoveFact, others: Sequence[MoveFact]) -> bool:
    """Whether the other move has no such fact, or only a clearly smaller one."""
    return all(
        getattr(fact, "points", 0) >= getattr(other, "points", 0) + _CLEAR
        or any(getattr(fact, flag, False) > getattr(other, flag, False) for flag in ("slays", "chooses", "is_leader"))
        for other in others
        if type(other) is type(fact)
    )
