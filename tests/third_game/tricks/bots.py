"""One bot for every level: it lays its best card."""

from dragontable.core.bots import without_budget


class Eager:
    def __init__(self, seed):
        pass

    def choose(self, observation, time_left=None):
        best = max if observation.view.options.best == "high" else min
        return best(observation.legal_moves, key=lambda move: move.card, default=None)


BOTS = {level: without_budget(level, Eager) for level in ("novice", "adept", "master")}
stand_in = Eager


def warm_up():
    """There is nothing to load."""
