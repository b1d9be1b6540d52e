"""What a finished game says about the player in each seat."""

from typing import NamedTuple

import msgspec

Sums = dict[str, float]
"""Figures by name, which add up over one player's games of one kind. A name that is missing counts as 0."""


class SeatSummary(msgspec.Struct, frozen=True):
    skill: float | None
    """The strength by this game alone, on the ratings' scale. None where it isn't estimated."""
    skill_error: float | None
    """Its standard error."""
    luck: float
    """In games won, as in the review. It averages 0."""
    quality: float | None
    """Higher is better, within one kind of game. None if the seat had too few choices to tell."""
    traits: Sums
    """The game's own, from `GameParts.traits`."""
    evidence: Sums = {}
    """What `skill` was estimated from. Keep it: skill over several games comes from its totals, not from `skill`."""


class Assessment(NamedTuple):
    """One seat's play, as a game's `Assessor` measures it."""

    luck: float
    quality: float | None
    evidence: Sums
