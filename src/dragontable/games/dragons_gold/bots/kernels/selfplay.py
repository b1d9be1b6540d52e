"""Games of the learned value against itself, written down as samples."""

import math
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels import integer
from dragontable.core.kernels.compact import helper, kernel
from dragontable.core.kernels.dice import roll

from .appraisal import weigh_stakes
from .hunt import deal_dragon, finish_turn, is_over, settle, share_the_win, shuffle
from .layout import (
    FIRST_POINTS_OUTPUT,
    FULL_BAG,
    GEMS,
    HUNT_INPUTS,
    IN_BAG,
    KINDS,
    MOST_SEATS,
    POINTS_A_UNIT,
    Buffers,
    Floats,
    Ints,
    Layers,
    Singles,
)
from .model import ATTACKS, BAG, BONUS, DECK, HOARD, PLACE, READY, RESTING, RING, TURN
from .value import OUTPUT, evaluate

_CHANCE_TRACE, _POINTS_TRACE = 0.7, 0.8  # the λ of TD(λ)
# With magic, a Blade, Boots and a Draught each come about this seldom, in turns.
_CARD_TURNS = 30


class Turns(NamedTuple):
    """One line a turn. The seats are in the order of play from the mover."""

    inputs: Singles
    rough: Singles  # -inf for a seat that is not there
    chances: Singles  # as they turned out
    corrections: Singles  # of the points, as the network gave them
    misses: Singles  # the points that were expected, less what they turned out to be
    stages: Ints
    standings: Ints  # by gem and seat
    gem_weights: Singles  # less than 1 for a seat that may end up with the diamond and no gems


class _Estimates(NamedTuple):
    """One line a turn of one game, by seat."""

    expected: Floats  # the chances, before the attack was picked
    chosen: Floats
    points: Floats
    movers: Ints


def new_samples(games: int, longest: int) -> tuple[Turns, _Estimates]:
    size = games * longest
    rough, chances, corrections, misses, gem_weights = np.zeros((5, size, MOST_SEATS), np.float32)
    inputs, standings = np.ones((size, HUNT_INPUTS + 1), np.float32), np.zeros((size, GEMS, MOST_SEATS), np.int64)
    expected, chosen, points = np.zeros((3, longest, MOST_SEATS))
    return (
        Turns(inputs, rough, chances, corrections, misses, np.zeros(size, np.int64), standings, gem_weights),
        _Estimates(expected, chosen, points, np.zeros(longest, np.int64)),
    )


@helper
def _set_up(buffers: Buffers, dragons: int) -> None:
    world = buffers.world
    for cell in range(len(world)):
        world[cell] = READY * (cell < PLACE + 4 * MOST_SEATS)
    for kind in range(KINDS):
        world[IN_BAG + kind] = FULL_BAG[kind]
    world[BAG], world[DECK], world[ATTACKS], world[RING] = len(buffers.bag), dragons, 1, -1
    shuffle(world, buffers)
    for lair in range(4):
        world[HOARD + lair] = lair
        deal_dragon(world, buffers, lair)
    weigh_stakes(buffers)


@helper
def _cast_by_chance(world: Ints, card: int) -> None:
    world[BONUS] += 2 * (card == 0)
    world[ATTACKS] += card == 1
    for cell in range(PLACE + 4 * world[TURN], PLACE + 4 * world[TURN] + 4):
        if card == 2 and world[cell] == RESTING:
            world[cell] = READY


@helper
def _level_points(buffers: Buffers, points: Floats) -> None:
    """Only differences between the seats count, so the mean is free to teach the gems' network what majorities pay."""
    shift = 0.0
    for seat in range(buffers.players):
        shift -= points[seat]
        for gem in range(GEMS):
            shift += (1 - buffers.diamond_odds[seat]) * buffers.majorities[buffers.stage, buffers.standings[gem, seat]]
    for seat in range(buffers.players):
        points[seat] += shift / buffers.players


@helper
def _write_turn(buffers: Buffers, turns: Turns, line: int, estimates: _Estimates, turn: int) -> None:
    estimates.movers[turn], turns.stages[line] = buffers.world[TURN], buffers.stage
    for column in range(HUNT_INPUTS):
        turns.inputs[line, column] = buffers.units[0, column]
    for slot in range(buffers.players, MOST_SEATS):
        turns.rough[line, slot] = -math.inf
    for slot in range(buffers.players):
        seat, correction = (
            (buffers.world[TURN] + slot) % buffers.players,
            buffers.units[OUTPUT, FIRST_POINTS_OUTPUT + slot],
        )
        turns.rough[line, slot], turns.corrections[line, slot] = buffers.rough[slot], correction
        turns.gem_weights[line, slot] = 1 - buffers.diamond_odds[seat]
        for gem in range(GEMS):
            turns.standings[line, gem, slot] = buffers.standings[gem, seat]
        estimates.chosen[turn, seat] = buffers.chances[seat]
        estimates.points[turn, seat] = buffers.promised[slot] + POINTS_A_UNIT * correction
    _level_points(buffers, estimates.points[turn])


@helper
def _write_returns(buffers: Buffers, turns: Turns, first: int, estimates: _Estimates, length: int) -> None:
    """TD(λ) returns. Those of the chances are without the luck of which attacks were picked."""
    share_the_win(buffers, buffers.chances)
    _level_points(buffers, buffers.points)
    for seat in range(buffers.players):
        chance, points = buffers.chances[seat], buffers.points[seat]
        for turn in range(length - 1, -1, -1):
            slot, miss = (seat - estimates.movers[turn]) % buffers.players, estimates.points[turn, seat] - points
            turns.chances[first + turn, slot], turns.misses[first + turn, slot] = chance, miss
            chance = estimates.expected[turn, seat] + _CHANCE_TRACE * (chance - estimates.chosen[turn, seat])
            points += (1 - _POINTS_TRACE) * miss


@kernel
def play_games(buffers: Buffers, layers: Layers, games: int, dragons: int, turns: Turns, estimates: _Estimates) -> int:
    """Returns the number of turns written."""
    first = integer(0)
    for _ in range(games):
        _set_up(buffers, dragons)
        turn = integer(0)
        while not is_over(buffers.world):
            if buffers.card > 0:
                _cast_by_chance(buffers.world, roll(buffers.dice, _CARD_TURNS))
            finish_turn(buffers, layers)
            for seat in range(MOST_SEATS):
                estimates.expected[turn, seat] = buffers.chances[seat]
            evaluate(buffers, layers, integer(-1))
            _write_turn(buffers, turns, first + turn, estimates, turn)
            turn += 1
            if settle(buffers):
                weigh_stakes(buffers)
        _write_returns(buffers, turns, first, estimates, turn)
        first += turn
    return first
