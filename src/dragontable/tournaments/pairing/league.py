"""The rounds in which all who haven't met yet do."""

from collections.abc import Iterator
from random import Random

import numpy as np

from dragontable.tournaments.pairing.grouping import group, table_sizes
from dragontable.tournaments.pairing.question import Question, Seating
from dragontable.tournaments.pairing.seats import Seats
from dragontable.tournaments.pairing.tables import meetings

_MET = 2**20


def for_two(asked: Question) -> list[list[Seating]]:
    """Berger's tables, less the games that aren't needed. Those who have left keep their number, so nothing shifts."""
    met, present, everyone = asked.meetings(), set(asked.players), asked.everyone
    rounds: list[tuple[set[str], list[Seating]]] = []
    for first, second in _berger(len(everyone)):
        pair = everyone[first], everyone[second]
        if present.issuperset(pair) and pair not in met:
            if all(not busy.isdisjoint(pair) for busy, _ in rounds):
                rounds.append((set(), []))
            busy, tables = next(each for each in rounds if each[0].isdisjoint(pair))
            busy.update(pair)
            tables.append(pair)
    return [tables for _, tables in rounds]


def _berger(players: int) -> Iterator[tuple[int, int]]:
    """Every pair, round by round, with the first move alternating. With an even number, the last meets the odd one."""
    circle = players - 1 + players % 2
    for number in range(circle):
        for one in range(circle):
            other = (number - one) % circle
            if one < other:
                yield (one, other) if (one + other) % 2 else (other, one)
            elif one == other and circle < players:
                yield (circle, one) if number % 2 else (one, circle)


def for_tables(asked: Question, rng: Random) -> list[list[Seating]]:
    """Each round brings as many new pairs together as can be found. A table with none isn't played."""
    players, seats = asked.players, Seats(asked.history)
    sizes = table_sizes(len(players), asked.sizes, asked.size, asked.has_bots)
    filled_to = asked.size if asked.has_bots else 0
    unmet = meetings(asked, players) == 0
    np.fill_diagonal(unmet, False)
    rounds = []
    while unmet.any():
        # Those who have the most people left to meet come first, or they would need rounds of their own at the end.
        left = unmet.sum(axis=1)
        costs = np.where(unmet, 2 * left.max() - left[:, None] - left, _MET)
        np.fill_diagonal(costs, 0)
        groups = [table for table in group(costs, sizes, _MET, rng) if unmet[np.ix_(table, table)].any()]
        for table in groups:
            unmet[np.ix_(table, table)] = False
        rounds.append([seats.order([players[index] for index in table], filled_to, rng) for table in groups])
    return rounds
