"""A Swiss round of a game for two, by a matching of least cost.

With an odd number there is one more node, the bye, which only those with the fewest byes can meet.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from random import Random

from dragontable.tournaments.pairing.matching import Pair, cheapest
from dragontable.tournaments.pairing.question import Question, Seating

# Each kind of cost outweighs any sum of those below it.
_REPEAT, _RUN_OF_SEATS, _BYE, _SCORE, _SEAT = (2**power for power in (100, 85, 55, 25, 15))
_NOISE = 2**6
_REACH = 64
"""How far down the standings a player's opponent is looked for. It is over twice the most rounds, so by Dirac's theorem
a pairing without repeats is still found."""
_TRIES_AHEAD = 150


def swiss_round(asked: Question, rng: Random) -> list[Seating]:
    """The leaders come first."""
    players = sorted(rng.sample(asked.players, len(asked.players)), key=lambda player: -asked.points[player])
    seats = defaultdict[str | None, list[int]](list)
    for seating in asked.history:
        for seat, player in enumerate(seating):
            seats[player].append(seat)
    claims = [_claim(seats[player]) for player in players]
    costs = _costs(asked, players, claims, rng)
    nodes = len(players) + len(players) % 2
    pairs = _without_dead_end(cheapest(nodes, costs), nodes, costs, asked.rounds_left, rng)
    tables: list[Seating] = []
    for one, other in sorted(pairs, key=lambda pair: (pair[1] == len(players), pair)):
        if other < len(players):
            is_first = (claims[one], rng.random()) > (claims[other], 0.5)
            tables.append((players[one], players[other]) if is_first else (players[other], players[one]))
        elif asked.has_bots:
            tables.append((players[one], None) if claims[one] >= 0 else (None, players[one]))
    return tables


def _claim(seats: list[int]) -> int:
    """How strongly a player is due the first move, or if negative the second. From 4 it is all but binding."""
    if not seats:
        return 0
    behind, after_last = 2 * sum(seats) - len(seats), 2 * seats[-1] - 1
    if abs(behind) > 1:
        return 3 * behind
    if seats[-2:] == [seats[-1]] * 2:
        return 4 * after_last
    return 2 * behind or after_last


def _costs(asked: Question, players: list[str], claims: list[int], rng: Random) -> dict[Pair, int]:
    met, halves = asked.meetings(), [round(2 * asked.points[player]) for player in players]
    costs: dict[Pair, int] = {}
    for one, player in enumerate(players):
        for other in range(one + 1, min(len(players), one + 1 + _REACH)):
            clash = min(abs(claims[one]), abs(claims[other])) if claims[one] * claims[other] > 0 else 0
            costs[one, other] = (
                met.get((player, players[other]), 0) * _REPEAT
                + (_RUN_OF_SEATS if clash >= 4 else clash * _SEAT)
                + (halves[one] - halves[other]) ** 2 * _SCORE
                + rng.randrange(_NOISE)
            )
    if len(players) % 2:
        fewest, most_games = min(asked.byes.values()), max(asked.games.values())
        for one, player in enumerate(players):
            if asked.byes[player] == fewest:
                # A latecomer has the fewest points, but has come to play.
                has_missed = asked.games[player] + fewest < most_games
                costs[one, len(players)] = (has_missed * 1_000 + halves[one]) * _BYE
    return costs


def _without_dead_end(best: list[Pair], nodes: int, costs: dict[Pair, int], rounds: int, rng: Random) -> list[Pair]:
    """The best pairing, unless it would force a repeat in a later round and another is found that wouldn't.

    Six players, for one, can be left after three rounds as two triangles.
    """
    if nodes > _REACH or any(costs[pair] >= _REPEAT for pair in best):
        return best
    fresh = [pair for pair in combinations(range(nodes), 2) if costs.get(pair, _REPEAT) < _REPEAT]
    opponents = [sum(node in pair for pair in fresh) for node in range(nodes)]
    rounds = min(rounds, *opponents)
    # Dirac's theorem again: while everyone has half of the others left to meet, there is a pairing.
    if rounds < 2 or min(opponents) - (rounds - 1) >= nodes // 2:
        return best

    def cost(pairs: Iterable[Pair]) -> int:
        return sum(costs[pair] for pair in pairs)

    after_best = [pair for pair in fresh if pair not in best]
    if any(_schedule(nodes, after_best, rounds - 1, rng) for _ in range(_TRIES_AHEAD)):
        return best
    others = [pairs for _ in range(_TRIES_AHEAD) for pairs in _schedule(nodes, fresh, rounds, rng)]
    return min(others, key=cost, default=best)


def _schedule(nodes: int, fresh: list[Pair], rounds: int, rng: Random) -> list[list[Pair]]:
    """So many rounds from these pairs, drawn at random. Empty if this try fails."""
    left, schedule = {pair: rng.randrange(_NOISE) for pair in fresh}, []
    for _ in range(rounds):
        schedule.append(cheapest(nodes, left))
        if 2 * len(schedule[-1]) < nodes:
            return []
        for pair in schedule[-1]:
            del left[pair]
    return schedule
