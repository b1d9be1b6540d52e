"""Players of Dragonheart in many styles. The constants are fitted to `FITTED`, and tested on `HELD_OUT`."""

from functools import cache, partial
from random import Random

import numba
import numpy as np

from dragontable import make_bot
from dragontable.core.kernels.dice import new_dice, new_rng, roll
from dragontable.games.dragonheart.bots.kernels import rules
from dragontable.games.dragonheart.bots.kernels.chance import shuffle, spread
from dragontable.games.dragonheart.bots.kernels.tables import DECK_SIZE, HAND_SIZE, MOST_MOVES, OVER
from dragontable.games.dragonheart.bots.kernels.tree import random_move
from dragontable.games.dragonheart.bots.network import Network, in_use
from dragontable.games.dragonheart.bots.no_search import Amateur, NetworkBot, blind_guess, first_look, gains
from dragontable.games.dragonheart.bots.position import own_turn, pack_move


class Flawed:
    """The player network's choice, after `flaw` has changed its log-odds for each move."""

    def __init__(self, flaw, seed):
        self._flaw, self._rng = flaw, new_rng(seed)

    def choose(self, observation, time_left=None):
        position, moves = own_turn(observation), observation.legal_moves
        odds = first_look(in_use().player, position, moves, blind_guess(position))
        return moves[int(np.argmax(self._flaw(odds, observation, self._rng)))]


def careless(rate, odds, observation, rng):
    """Now and then, any move."""
    return rng.random(len(odds)) if rng.random() < rate else odds


def spendthrift(worth, odds, observation, rng):
    """Likes to lay many cards at once."""
    return odds + worth * np.array([len(move.cards) for move in observation.legal_moves])


def noisy(size, odds, observation, rng):
    return odds + rng.normal(0, size, len(odds))


def second_best(rate, odds, observation, rng):
    return np.where(odds == odds.max(), -np.inf, odds) if rng.random() < rate else odds


def worst(rate, odds, observation, rng):
    return -odds if rng.random() < rate else odds


def overlooking(rate, odds, observation, rng):
    """Fails to see some of its moves."""
    return odds - 100 * (rng.random(len(odds)) < rate)


def tiring(cards_left, odds, observation, rng):
    """Plays well until its deck is low, and then only grabs points."""
    is_tired = observation.view.seats[observation.seat].deck_size <= cards_left
    return np.array(gains(observation)) + rng.random(len(odds)) if is_tired else odds


def hoarding(worth, odds, observation, rng):
    """Hates to part with its high cards."""
    return odds - worth * np.array([sum(card.points for card in move.cards) for move in observation.legal_moves])


@cache
def _misshapen(size, number):
    rng = np.random.default_rng(number)
    player = in_use().player
    weights = [(layer * rng.normal(1, size, layer.shape)).astype(np.float32) for layer in player.weights]
    return Network(weights, player.is_squared)


class Misjudging:
    """A network with disturbed weights, which makes the same mistakes every time."""

    def __init__(self, size, number, seed):
        self._player = _misshapen(size, number)

    def choose(self, observation, time_left=None):
        position, moves = own_turn(observation), observation.legal_moves
        return moves[int(first_look(self._player, position, moves, blind_guess(position)).argmax())]


@numba.njit
def _try_out(board, me, foe, deck, unseen, moves, worlds, turns, is_greedy, dice):
    """Each move's summed lead after some more turns, in worlds dealt at random."""
    singles, decks = np.zeros((2, DECK_SIZE), np.int64), np.zeros((2, DECK_SIZE + 1), np.int64)
    own_cards, other_cards = spread(deck, singles[0]), spread(unseen, singles[1])
    leads, menu = np.zeros(len(moves)), np.zeros(MOST_MOVES, np.int64)
    for _ in range(worlds):
        shuffle(singles[0], own_cards, me.left, decks[me.seat], dice)
        shuffle(singles[1], other_cards, foe.left + foe.held, decks[foe.seat], dice)
        hand = decks[foe.seat, foe.left + foe.held] - decks[foe.seat, foe.left]
        for index, first in enumerate(moves):
            dealt = rules.Side(foe.seat, hand, foe.held, 0, foe.left)
            now, mover, other = rules.take_turn(board, me, dealt, first, decks, 0)
            for _ in range(turns):
                if rules.stage(now) == OVER:
                    break
                move = random_move(now, mover.hand, dice)
                for choice in range(rules.list_moves(now, mover.hand, menu) if is_greedy else 0):
                    if rules.lead(rules.lay_cards(now, menu[choice])) > rules.lead(rules.lay_cards(now, move)):
                        move = menu[choice]
                now, mover, other = rules.take_turn(now, mover, other, move, decks, roll(dice, HAND_SIZE + 1))
            leads[index] += rules.lead(now) if mover.seat == me.seat else -rules.lead(now)
    return leads


class Sampling:
    """Knows no network. It plays each move some turns on, greedily or at random, and counts the points."""

    def __init__(self, worlds, turns, is_greedy, seed):
        self._way, self._rng = (worlds, turns, is_greedy, new_dice(new_rng(seed))), Random(seed)

    def choose(self, observation, time_left=None):
        board, me, foe, unplayed = own_turn(observation)
        moves = self._rng.sample(observation.legal_moves, len(observation.legal_moves))
        packed = np.array([pack_move(board, move) for move in moves])
        deck = unplayed[me.seat] - me.hand - me.returned
        return moves[int(_try_out(board, me, foe, deck, unplayed[foe.seat], packed, *self._way).argmax())]


def _built_in(*names):
    return {name: lambda seed, name=name: make_bot("dragonheart", name, seed=seed) for name in names}


def _flawed(flaw, *sizes):
    return {f"{flaw.__name__}:{size}": partial(Flawed, partial(flaw, size)) for size in sizes}


FITTED = {
    **_built_in("random", "novice", "adept", "master:100"),
    "network": lambda seed: NetworkBot(),
    "hasty": partial(Amateur, impatience=0, haste=0.35),
    "impatient": partial(Amateur, impatience=0.4, haste=0),
    **_flawed(careless, 0.1, 0.4, 0.7),
    **_flawed(spendthrift, 0.3),
    "misjudging:0.2": partial(Misjudging, 0.2, 1),
    "misjudging:0.4": partial(Misjudging, 0.4, 2),
    "misjudging:0.7": partial(Misjudging, 0.7, 3),
    "random-lines:4": partial(Sampling, 4, 12, False),
    "random-lines:20": partial(Sampling, 20, 12, False),
    "random-lines:200": partial(Sampling, 200, 12, False),
    "greedy-lines:10": partial(Sampling, 10, 5, True),
    "greedy-lines:100": partial(Sampling, 100, 9, True),
}
HELD_OUT = {
    **_built_in("ismcts:100", "ismcts:1000", "ismcts:10000", "master:400", "greedy"),
    **_flawed(noisy, 0.1, 0.3),
    **_flawed(second_best, 0.4),
    **_flawed(worst, 0.08),
    **_flawed(overlooking, 0.3),
    **_flawed(tiring, 15),
    **_flawed(hoarding, 0.15),
    "myopic": partial(Sampling, 30, 1, True),
}
