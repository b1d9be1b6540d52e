"""The bots that don't search, and so need no Numba."""

from collections.abc import Sequence
from math import comb
from random import Random

import numpy as np

from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation

from .kernels import rules
from .kernels.features import TRAITS, after_move, final_odds
from .kernels.tables import DECK, OVER, Floats, values_of
from .network import Network, in_use
from .position import Position, own_turn, pack_board, pack_move, read_hands


def gains(observation: Observation) -> list[int]:
    """How much each legal move raises the lead at once, the Great Dragon included."""
    board = pack_board(observation.view, observation.view.to_act[0])
    after = (rules.lay_cards(board, pack_move(board, move)) for move in observation.legal_moves)
    return [int(rules.lead(laid) - rules.lead(board)) for laid in after]


def first_look(player: Network, position: Position, moves: Sequence[Play], guess: Floats) -> Floats:
    """The player network's log-odds of winning after each move."""
    board, me, foe, unplayed = position
    deck, unseen = unplayed[me.seat] - me.hand - me.returned, unplayed[foe.seat]
    words = np.array([after_move(board, me, foe, pack_move(board, move), deck, unseen, 0) for move in moves])
    odds = np.where(rules.stage(words[:, 0]) == OVER, final_odds(words[:, 0]), player(words, guess)[:, 0])  # type: ignore[arg-type]
    return odds.astype(np.float32)


def blind_guess(position: Position) -> Floats:
    """The chance of each trait if the opponent's hand were dealt afresh from their unplayed cards."""
    cards = {kind: values_of(kind, position.unplayed[position.foe.seat]) for kind in DECK}
    total, held = sum(map(len, cards.values())), position.foe.held
    chances = []
    for kind, count, value in TRAITS:
        fitting = sum(points >= value for points in cards[kind])
        without = sum(comb(fitting, n) * comb(total - fitting, held - n) for n in range(min(count, held + 1)))
        chances.append(1 - without / comb(total, held))
    return np.array(chances, np.float32)


class Greedy:
    """The yardstick: the move that most raises its lead at once, with ties at random."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        if not observation.legal_moves:
            return None
        points = gains(observation)
        return self._rng.choice(
            [m for m, gain in zip(observation.legal_moves, points, strict=True) if gain == max(points)]
        )


class NetworkBot:
    """The player network's first choice, given the reader's guess at the opponent's hand."""

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        if not observation.legal_moves:
            return None
        position, networks = own_turn(observation), in_use()
        guess = read_hands(networks.reader, observation.history)[position.foe.seat]
        return observation.legal_moves[first_look(networks.player, position, observation.legal_moves, guess).argmax()]


class Amateur:
    """Plays with two human failings, and never asks what the opponent's play says about their hand.

    `impatience` is the extra worth, in log-odds, of a point taken now. `haste` is the part of its turns on which it
    takes the most points on offer, or else lays its lowest card, without a thought for what that leaves the opponent.
    """

    def __init__(self, seed: int | None, impatience: float, haste: float) -> None:
        self._rng = Random(seed)
        self._impatience = impatience
        self._haste = haste

    def choose(self, observation: Observation, time_left: float | None = None) -> Play | None:
        moves = observation.legal_moves
        if not moves:
            return None
        points = np.array(gains(observation))
        if self._rng.random() < self._haste:
            spent = [sum(max(card.points, 1) for card in move.cards) + self._rng.random() for move in moves]
            return moves[min(range(len(moves)), key=lambda index: (-points[index], spent[index]))]
        position = own_turn(observation)
        odds = first_look(in_use().player, position, moves, blind_guess(position))
        return moves[int((odds + self._impatience * points).argmax())]
