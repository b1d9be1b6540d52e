"""Luck: how a draw compares with the others that could have come. So it averages zero, however good the judge."""

from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import TypeVar

from dragontable.core.rules import State
from dragontable.gamekit.review.report import Chances
from dragontable.gamekit.review.steps import Step

S = TypeVar("S", bound=State)


def against_others(chances: Callable[[S], Chances], actual: S, other: Callable[[], S], samples: float) -> Chances:
    """The chances in the actual state, less their average in other states."""
    others = [chances(other()) for _ in range(max(1, round(samples)))]
    return tuple(
        chance - fmean(column) for chance, column in zip(chances(actual), zip(*others, strict=True), strict=True)
    )


def play_again(state: S, step: Step, rng: Random) -> S:
    """Make the step's move in a state whose piles have been shuffled, and draw its chance afresh."""
    if step.seat is None:
        state.expire()
    else:
        state.play(step.seat, step.line.move)
    while state.chance_is_due:
        state.play_chance(state.lot().draw(rng))
    return state
