"""When a move deserves a mark."""

from dragontable.gamekit.review.report import Mark

THRESHOLDS = {Mark.BLUNDER: 0.12, Mark.MISTAKE: 0.06, Mark.INACCURACY: 0.03}

NOISE = 3
"""A loss within this many standard errors may be the search's own. Two would not do: the best of ten noisy moves
looks better than it is."""


def mark(loss: float, error: float) -> Mark | None:
    if loss <= NOISE * error:
        return None
    return next((mark for mark, least in THRESHOLDS.items() if loss >= least), None)
