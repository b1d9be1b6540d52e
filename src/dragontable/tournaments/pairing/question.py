"""What pairing is asked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from dragontable.protocol.tournaments import Format

Seating = tuple[str | None, ...]
"""A table's players in the order of play, with None for a bot."""


class Question(NamedTuple):
    format: Format
    players: Sequence[str]
    """Those who are to be paired."""
    everyone: Sequence[str]
    """They and all others who have had a table, in order of joining."""
    history: Sequence[Seating]
    """The tables so far, oldest first."""
    points: Mapping[str, float]
    byes: Mapping[str, int]
    """A game with only bots for rivals counts as one."""
    games: Mapping[str, int]
    """Those that were really played."""
    sizes: range
    size: int
    has_bots: bool
    rounds_left: int
    """Of a Swiss, this one included."""
    seed: int

    @property
    def is_for_two(self) -> bool:
        return self.sizes[-1] == 2

    def meetings(self) -> Counter[tuple[str | None, str | None]]:
        """How often each pair has shared a table, in both orders."""
        return Counter(pair for seating in self.history for pair in permutations(filter(None, seating), 2))
