"""A player's strength from the moves of many games of one kind."""

from collections import defaultdict
from collections.abc import Iterable

from dragontable.gamekit.review.skill import Skill, estimate
from dragontable.gamekit.review.summary import SeatSummary, Sums

__all__ = ["Skill", "add_up", "combine", "estimate"]


def combine(summaries: Iterable[SeatSummary]) -> Skill | None:
    """None if no game has an estimate. With running totals of `evidence`, `estimate(totals)` gives the same."""
    return estimate(add_up(summary.evidence for summary in summaries))


def add_up(games: Iterable[Sums]) -> Sums:
    """The totals of some games' `evidence` or `traits`, or of earlier totals."""
    totals = defaultdict[str, float](float)
    for sums in games:
        for name, figure in sums.items():
            totals[name] += figure
    return dict(totals)
