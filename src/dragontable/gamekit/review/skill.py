"""Strength on the ratings' scale, from sums that add up over games. docs/skill.md has the method."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from dragontable.gamekit.review.summary import Sums


class Skill(NamedTuple):
    value: float
    error: float
    """A standard error, which includes the bias of style."""


PRIOR = Skill(1500, 350)


def evidence(by_moves: Skill, correction: Skill, style: float, floor: float) -> Sums:
    """One game's sums.

    `by_moves` is off by the player's `style`, of which `correction` is an estimate from how the game went. Their errors
    shrink with more games. `floor` is the error that no number of games removes.
    """
    weight, correction_weight = by_moves.error**-2, correction.error**-2
    return {
        "weight": weight,
        "by_moves": weight * by_moves.value,
        "style": weight * style,
        "floor": weight * floor,
        "correction_weight": correction_weight,
        "correction": correction_weight * correction.value,
    }


def estimate(sums: Mapping[str, float]) -> Skill | None:
    """None without evidence."""
    weight = sums.get("weight", 0)
    if weight <= 0:
        return None
    style, floor = sums["style"] / weight, sums["floor"] / weight
    style_left = 1 / (style**-2 + sums["correction_weight"])
    value = sums["by_moves"] / weight + style_left * sums["correction"]
    variance = 1 / weight + style_left + floor**2
    trust = PRIOR.error**2 / (PRIOR.error**2 + variance)
    return Skill(PRIOR.value + trust * (value - PRIOR.value), max(floor, math.sqrt(trust * variance)))
