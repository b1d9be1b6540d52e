"""Strength on the ratings' scale, from sums that add up over games. docs/skill.md has the method."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from dragontable.gamekit.review.summary import Sums


class Skill(NamedTuple):
    value: float
    error: float
    """A standard error."""


PRIOR = Skill(1500, 350)


def evidence(*, weight: float, by_moves: Skill, style: float, correction: Skill, correction_bias: float) -> Sums:
    """One game's sums. They are stored, so their names and meanings must stay.

    However many games there are, `by_moves` misses a player's strength by about `style`. `correction` estimates that
    miss from how the game went, and is itself off by about `correction_bias`. The `weight` must not follow from
    `by_moves.error`, or a player's best games would count most.
    """
    correction_weight = correction.error**-2
    return {
        "weight": weight,
        "by_moves": weight * by_moves.value,
        "noise": (weight * by_moves.error) ** 2,
        "style": weight * style,
        "correction_weight": correction_weight,
        "correction": correction_weight * correction.value,
        "correction_bias": correction_weight * correction_bias,
    }


def by_one_game(sums: Mapping[str, float]) -> tuple[int, int] | tuple[None, None]:
    """The value and its error. No prior pulls it to the middle, so a player's games can be compared and averaged."""
    skill = _unpulled(sums)
    return (max(0, round(skill.value)), round(skill.error)) if skill else (None, None)


def estimate(sums: Mapping[str, float], prior: Skill = PRIOR) -> Skill | None:
    """None without evidence. The error is never below the bias of style."""
    if not (skill := _unpulled(sums)):
        return None
    trust = prior.error**2 / (prior.error**2 + skill.error**2)
    error = max(sums["style"] / sums["weight"], skill.error * math.sqrt(trust))
    return Skill(prior.value + trust * (skill.value - prior.value), error)


def _unpulled(sums: Mapping[str, float]) -> Skill | None:
    weight = sums.get("weight", 0)
    if weight <= 0:
        return None
    style, correction_weight = sums["style"] / weight, sums["correction_weight"]
    doubt = 1 / correction_weight + (sums["correction_bias"] / correction_weight) ** 2
    corrected = style**2 / (style**2 + doubt)
    value = sums["by_moves"] / weight + corrected * sums["correction"] / correction_weight
    return Skill(value, math.sqrt(sums["noise"] / weight**2 + (1 - corrected) * style**2))
