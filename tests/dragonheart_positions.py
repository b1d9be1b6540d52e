"""Dragonheart positions, written out."""

from dragontable import new_game
from dragontable.core.seats import SEATS
from dragontable.games.dragonheart.rules.cards import Card, Kind
from dragontable.games.dragonheart.rules.state import Side

A, B = SEATS[:2]
FILLER = "chest1 " * 5


def cards(text):
    return tuple(Card(word) for word in text.split())


def position(
    *,
    hand=FILLER,
    board="",
    dock="",
    deck=FILLER * 3,
    other_hand=FILLER,
    other_deck=FILLER * 3,
    sailings=0,
    great_dragon=None,
    points=(0, 0),
):
    """A is to play. Decks are top first. The cards need not add up to real decks."""
    game = new_game("dragonheart", seed=0)
    state = game.state
    state.sides = [Side(cards(deck), cards(hand)), Side(cards(other_deck), cards(other_hand))]
    state.journal = type(state.journal)()
    for card in cards(board):
        state.spaces[card.kind] += (card,)
    for side, taken in zip(state.sides, points, strict=True):
        side.taken = {Kind.CHEST: taken} if taken else {}
    state.dock, state.sailings, state.great_dragon = cards(dock), sailings, great_dragon
    return game


def points(game, seat):
    return game.observe(None).view.seats[seat].score


def space(game, kind):
    return " ".join(game.observe(None).view.spaces[kind])


def hand(game, seat):
    return " ".join(game.observe(seat).view.hand)
