"""What each opponent will accept, learned from what they have taken and turned down in this game.

A slayer is taken to have a limit: how far short of their due a share may fall. They measure that by what the tokens do
for their score, by face value, or by some of each. Every such slayer is weighed by how well it explains the answers.
"""

from collections.abc import Sequence

import numpy as np

from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.reputation import Answer

_LIMITS = np.array([-0.1, 0, 0.1, 0.2, 0.35, 0.5])[:, None]
_BY_FACE = np.array([0, 0.4, 0.7, 1])
_PRIOR = np.log([0.1, 0.2, 0.25, 0.25, 0.15, 0.05])[:, None]
# A limit is not sharp: nobody values the tokens quite as the bot does. And some answers have other reasons.
_BLUR, _WHIM = 0.07, 0.05
# How much an answer counts, beside the one that came after it.
_FADING = 0.85


def chance_of_yes(
    answers: Sequence[Answer], edges: Floats, due: float, face_values: Floats, face_due: float, boldness: float
) -> Floats:
    """For each of some shares. `boldness` is added to the slayer's limit."""
    belief = _PRIOR + np.zeros_like(_BY_FACE)
    if answers:
        is_yes, *shares = np.array(answers[::-1]).T
        says_yes = _WHIM + (1 - 2 * _WHIM) * _says_yes(_shortfalls(*shares))
        fits = np.log(np.where(is_yes[:, None, None], says_yes, 1 - says_yes))
        belief += np.tensordot(_FADING ** np.arange(len(answers)), fits, 1)
    weights = np.exp(belief - belief.max())
    # Each way of measuring gets a curve, since there are thousands of shares.
    steps = np.linspace(-0.6, 1.2, 37)
    curves = (_says_yes(steps[:, None]) * weights).sum(axis=1) / weights.sum()
    shortfalls = _shortfalls(edges, due, face_values, face_due) - boldness
    return np.asarray(
        sum(np.interp(shortfall, steps, curve) for shortfall, curve in zip(shortfalls.T, curves.T, strict=True))
    )


def _shortfalls(edges: Floats, dues: Floats | float, face_values: Floats, face_dues: Floats | float) -> Floats:
    """By share and then way of measuring, as parts of a due. The 1s keep a tiny due from making a trifle look huge."""
    by_score, by_face = -edges / (dues + 1), (face_dues - face_values) / (face_dues + 1)
    return np.asarray(by_score[:, None] * (1 - _BY_FACE) + by_face[:, None] * _BY_FACE)


def _says_yes(shortfalls: Floats) -> Floats:
    """By share, limit and way of measuring."""
    return np.asarray(0.5 + 0.5 * np.tanh((_LIMITS - shortfalls[:, None]) / (2 * _BLUR)))
