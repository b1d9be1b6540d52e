"""Games of the learned value against itself, written down as samples."""

import math
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels.compact import helper, kernel
from dragontable.core.kernels.dice import roll

from .appraisal import appraise, weigh_stakes
from .hunt import FINE, deal_dragon, is_over, settle, share_the_win, shuffle
from .layout import (
    ATTACKS_AT_MOST,
    FULL_BAG,
    GEMS,
    HUNT_INPUTS,
    IN_BAG,
    KINDS,
    MOST_SEATS,
    Buffers,
    Floats,
    Ints,
    Layers,
    Singles,
)
from .model import ATTACKS, BAG, BONUS, DECK, HOARD, PLACE, READY, RESTING, RING, TURN, send
from .value import rate_attacks

_TURN_TRACE, _KILL_TRACE = 0.8, 0.6  # the λ of TD(λ)
# Noise in a seat's log-odds. One attack in twenty is careless, so that the network sees what bad ones lead to.
_NOISE, _CARELESS_NOISE, _CARELESS = 0.01, 0.25, 20
# With magic, a Blade, Boots and a Draught each come about this seldom, in turns.
_CARD_TURNS = 30


class Turns(NamedTuple):
    """One line a turn, with the seats in the order of play from the mover. A seat that is not there has -inf."""

    inputs: Singles
    rough: Singles
    returns: Singles  # what the chances turned out to be
    # By seat, for working out the returns.
    best: Floats
    chosen: Floats
    movers: Ints


class Kills(NamedTuple):
    """One line after each kill."""

    stages: Ints
    standings: Ints  # by gem and seat
    weights: Floats  # of each seat's gems in its points
    misses: Floats  # each seat's points, less what they turned out to be


def new_samples(turns: int, kills: int) -> tuple[Turns, Kills]:
    inputs, (rough, returns) = (
        np.ones((turns, HUNT_INPUTS + 1), np.float32),
        np.zeros((2, turns, MOST_SEATS), np.float32),
    )
    (best, chosen), (weights, misses) = np.zeros((2, turns, MOST_SEATS)), np.zeros((2, kills, MOST_SEATS))
    return (
        Turns(inputs, rough, returns, best, chosen, np.zeros(turns, np.int64)),
        Kills(np.zeros(kills, np.int64), np.zeros((kills, GEMS, MOST_SEATS), np.int64), weights, misses),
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
def _pick(buffers: Buffers) -> int:
    by_attack, seat = buffers.by_attack, buffers.world[TURN]
    noise, choice, highest = _NOISE if roll(buffers.dice, _CARELESS) else _CARELESS_NOISE, 0, -math.inf
    for number in range(ATTACKS_AT_MOST):
        if by_attack[number, 0] >= 0:
            odds = math.log(by_attack[number, seat] / (1 + 1e-12 - by_attack[number, seat]))
            appeal = odds - noise * math.log(-math.log((roll(buffers.dice, FINE) + 0.5) / FINE))
            if appeal > highest:
                choice, highest = number, appeal
    return choice


@helper
def _take_turn(buffers: Buffers, layers: Layers, turns: Turns, line: int) -> None:
    world = buffers.world
    if buffers.card > 0:
        _cast_by_chance(world, roll(buffers.dice, _CARD_TURNS))
    while True:
        best = rate_attacks(buffers, layers)
        if best < 0:
            break
        for seat in range(MOST_SEATS):
            turns.best[line, seat] = buffers.by_attack[best, seat]
        choice = _pick(buffers)
        send(world, choice >> 2, choice & 3)
    turns.movers[line] = world[TURN]
    for column in range(HUNT_INPUTS):
        turns.inputs[line, column] = buffers.units[0, column]
    for seat in range(MOST_SEATS):
        turns.rough[line, seat] = buffers.rough[seat] if seat < buffers.players else -math.inf
        turns.chosen[line, seat] = buffers.chances[seat]


@helper
def _note_kill(buffers: Buffers, kills: Kills, line: int) -> None:
    """`misses` starts as the points, with all but the gems taken relative to the table's mean."""
    mean = 0.0
    appraise(buffers)
    kills.stages[line] = buffers.stage
    for seat in range(buffers.players):
        kills.weights[line, seat] = 1 - buffers.diamond_odds[seat]
        mean += buffers.points[seat] / buffers.players
        for gem in range(GEMS):
            kills.standings[line, gem, seat] = buffers.standings[gem, seat]
            majority = buffers.majorities[buffers.stage, buffers.standings[gem, seat]]
            mean -= kills.weights[line, seat] * majority / buffers.players
    for seat in range(buffers.players):
        kills.misses[line, seat] = buffers.points[seat] - mean


@helper
def _turn_returns(players: int, turns: Turns, first: int, end: int, result: Floats) -> None:
    """TD(λ) returns, as if there had been no deliberate slips."""
    for seat in range(players):
        returned = result[seat]
        for line in range(end - 1, first - 1, -1):
            turns.returns[line, (seat - turns.movers[line]) % players] = returned
            returned = turns.best[line, seat] + _TURN_TRACE * (returned - turns.chosen[line, seat])


@helper
def _kill_returns(players: int, kills: Kills, first: int, end: int) -> None:
    for seat in range(players):
        returned = kills.misses[end - 1, seat]
        for line in range(end - 1, first - 1, -1):
            points = kills.misses[line, seat]
            kills.misses[line, seat] = points - returned
            returned = points + _KILL_TRACE * (returned - points)


@kernel
def play_games(
    buffers: Buffers, layers: Layers, games: int, dragons: int, turns: Turns, kills: Kills
) -> tuple[int, int]:
    """Returns the numbers of turns and of kills written."""
    turn = kill = np.int64(0)
    for _ in range(games):
        first_turn, first_kill = turn, kill
        _set_up(buffers, dragons)
        while not is_over(buffers.world):
            _take_turn(buffers, layers, turns, turn)
            turn += 1
            if settle(buffers):
                _note_kill(buffers, kills, kill)
                weigh_stakes(buffers)
                kill += 1
        share_the_win(buffers, buffers.chances)
        _turn_returns(buffers.players, turns, first_turn, turn, buffers.chances)
        _kill_returns(buffers.players, kills, first_kill, kill)
    return turn, kill
