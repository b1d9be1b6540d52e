"""What a deal did to each slayer's chance of winning, and whether all could have done better."""

import numpy as np

from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import rounded
from dragontable.games.dragons_gold.bots.face_up import FaceUp
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.splits import Splits
from dragontable.games.dragons_gold.review.facts import BetterSplit, Deal
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.tokens import Tokens

_CANDIDATES = 5
# A better split must give every slayer this much more chance of winning, and two standard errors.
_LEAST_GAIN = 0.003


def judge_deal(before: State, shares: dict[Seat, Tokens], runs: int) -> Deal:
    table = FaceUp(before)
    loot, worlds = table.loot, table.worlds
    splits = Splits(loot.tokens, list(loot.parts.values()))
    least = (loot.surplus(loot.effects_of(splits)) - loot.surplus(loot.effect(shares))).min(axis=1)
    likely = [split for split in np.argsort(-least, kind="stable")[:_CANDIDATES].tolist() if least[split] > 0]
    others = [dict(zip(loot.slayers, splits.shares(split), strict=True)) for split in likely]
    made = [worlds.start, *(worlds.shared(worlds.start, split) for split in (shares, *others))]
    fair, agreed, *rest = table.play_out(made, runs)[..., loot.slayers]

    def by_seat(samples: Floats) -> dict[Seat, float]:
        return dict(zip(loot.slayers, map(rounded, samples.mean(axis=0)), strict=True))

    def sure_gain(samples: Floats) -> float:
        gains = samples - agreed
        return float((gains.mean(axis=0) - np.maximum(2 * gains.std(axis=0) / runs**0.5, _LEAST_GAIN)).min())

    better = [
        (sure_gain(samples), BetterSplit(split, by_seat(samples))) for split, samples in zip(others, rest, strict=True)
    ]
    gain, best = max(better, key=lambda entry: entry[0], default=(0, None))
    return Deal(shares, by_seat(fair), by_seat(agreed), best if gain > 0 else None)
