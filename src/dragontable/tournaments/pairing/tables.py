"""A Swiss round of a game for three or more: first as few repeated meetings as can be found, and then like scores."""

from collections.abc import Sequence
from random import Random

import numpy as np

from dragontable.tournaments.pairing.grouping import Costs, group, table_sizes
from dragontable.tournaments.pairing.question import Question, Seating
from dragontable.tournaments.pairing.seats import Seats

_PARTS_OF_A_POINT = 120
"""Every score is a whole number of these."""
_REPEAT = 2**40


def swiss_round(asked: Question, rng: Random) -> list[Seating]:
    """The leader's table comes first."""
    players = sorted(rng.sample(asked.players, len(asked.players)), key=lambda player: -asked.points[player])
    scores = np.array([round(_PARTS_OF_A_POINT * asked.points[player]) for player in players])
    costs = _REPEAT * meetings(asked, players) + (scores[:, None] - scores) ** 2
    sizes = table_sizes(len(players), asked.sizes, asked.size, asked.has_bots)
    seats, filled_to = Seats(asked.history), asked.size if asked.has_bots else 0
    groups = group(costs, rng.sample(sizes, len(sizes)), _REPEAT, rng)
    return [seats.order([players[index] for index in table], filled_to, rng) for table in groups]


def meetings(asked: Question, players: Sequence[str]) -> Costs:
    index: dict[str | None, int] = {player: number for number, player in enumerate(players)}
    met = np.zeros((len(players), len(players)), dtype=np.int64)
    for (one, other), times in asked.meetings().items():
        if one in index and other in index:
            met[index[one], index[other]] = times
    return met
