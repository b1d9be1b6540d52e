"""Tricks in numbers. An action is a card."""

import numpy as np

from dragontable.gamekit.coding import Layout

from .rules import CARDS, HAND, Deal

VERSION = 0
ACTIONS = tuple(f"lay {card}" for card in CARDS)
LAYOUT = Layout(hand=((len(CARDS),), 1), laid=((len(CARDS),), 1))


class Encoder:
    def encode(self, observation, time_left, draft):
        view = observation.view
        return np.array([card in cards for cards in (view.hand, view.laid) for card in CARDS], np.float32)


def choices(observation, draft):
    return {CARDS.index(move.card): move for move in observation.legal_moves}


def describe_position(observation):
    return f"Laid: {observation.view.laid}. Your hand: {observation.view.hand}."


def could_act(state):
    return state.to_act


def piles(options):
    return (CARDS,)


def make_deal(players, options, piles):
    return Deal(players, options, *piles)


def longest_game(players, options):
    return len(CARDS) + HAND
