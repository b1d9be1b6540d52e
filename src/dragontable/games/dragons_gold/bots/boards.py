"""Turning a view into the model's board and stakes, and making moves on that board."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.kernels import model
from dragontable.games.dragons_gold.bots.kernels.model import PLACE, POWER, READY, RESTING, Stakes
from dragontable.games.dragons_gold.bots.outlook import RED, Outlook
from dragontable.games.dragons_gold.bots.splits import EVEN_PART
from dragontable.games.dragons_gold.rules.components import (
    ADVENTURERS,
    HOUSE_DRAGONS,
    Adventurer,
    Dragon,
    Spell,
)
from dragontable.games.dragons_gold.rules.magic import cards
from dragontable.games.dragons_gold.rules.moves import Attack, Cast
from dragontable.games.dragons_gold.rules.tokens import Tokens
from dragontable.games.dragons_gold.rules.view import GoldView

Board = list[int]

# The model would steal the same tokens again and again, and never steal them back.
_THEFTS_THAT_LAST = 0.55


def board_of(view: GoldView, minds_hidden: bool = True) -> Board:
    board = [0] * model.BOARD_SIZE
    for seat, player in enumerate(view.seats):
        for adventurer in ADVENTURERS:
            board[PLACE + _cell(seat, adventurer)] = READY if adventurer in player.ready else RESTING
    for place, lair in enumerate(view.lairs):
        if lair.dragon:
            board[model.STRENGTH + place], board[model.HOARD + place] = lair.strength, place
            board[model.HIDDEN + place] = lair.dragon.hidden if minds_hidden else min(1, lair.dragon.hidden)
            for attacker in lair.attackers:
                cell = _cell(attacker.seat, attacker.adventurer)
                board[PLACE + cell], board[POWER + cell] = place, attacker.attack
    board[model.TURN], board[model.ATTACKS], board[model.BONUS] = int(view.turn), view.attacks_left, view.attack_bonus
    board[model.BAG], board[model.DECK], board[model.RING] = view.bag_size, view.dragons_left, -1
    for ring in view.own.rings if view.own else ():
        _ring(board, ring.lair, *ring.seats)
    return board


def stakes_of(view: GoldView, outlook: Outlook, bag: Tokens, deck: Sequence[Dragon], trust: Sequence[float]) -> Stakes:
    players = outlook.players
    hoards = np.zeros((model.ONE_TOKEN + 1, players + 1, players))
    for place, lair in enumerate(view.lairs):
        hoards[place] = _windfall(outlook, lair.treasure)
    for kind, count in enumerate(bag.counts):
        if count and kind != RED:
            hoards[model.ONE_TOKEN] += outlook.windfalls(kind, 1) * (count / len(bag))
    worths = np.einsum("hts,ts->ht", hoards[:, :-1] - hoards[:, -1:], outlook.interests)
    reds = np.array([*(lair.treasure.red for lair in view.lairs), 0, bag.red / max(1, len(bag))])
    dragons = view.options.dragons or HOUSE_DRAGONS
    tokens_a_point = sum(card.shown + card.hidden for card in dragons) / sum(card.strength + 1 for card in dragons)
    thefts = _THEFTS_THAT_LAST * outlook.thefts
    stakes = Stakes(
        players=players,
        even=EVEN_PART[view.options.division],
        card=model.card_points(outlook.game_left) if view.options.magic == "on" else -1.0,
        rate=2.0 * tokens_a_point,
        hoards=hoards,
        worths=worths,
        reds=reds,
        thefts=thefts,
        gains=np.einsum("ctvs,ts->ctv", thefts, outlook.interests),
        trust=trust,
        deck=[(card.strength, card.shown, card.hidden) for card in deck],
    )
    # Python reads lists several times as fast as arrays.
    return Stakes._make(field.tolist() if isinstance(field, np.ndarray) else field for field in stakes)


def after(board: Board, move: Attack | Cast) -> Board:
    board = board.copy()
    if isinstance(move, Cast):
        CASTS[move.spell](board, *move.targets)
    else:
        model.send(board, move.lair - 1, ADVENTURERS.index(move.adventurer))
    return board


def _windfall(outlook: Outlook, tokens: Tokens) -> Floats | int:
    return sum(outlook.windfalls(kind, count) for kind, count in enumerate(tokens.counts) if count and kind != RED)


def _cell(seat: int, adventurer: Adventurer) -> int:
    return 4 * seat + ADVENTURERS.index(adventurer)


def _blade(board: Board) -> None:
    board[model.BONUS] += 2


def _boots(board: Board) -> None:
    board[model.ATTACKS] += 1


def _draught(board: Board) -> None:
    for adventurer in ADVENTURERS:
        cell = PLACE + _cell(board[model.TURN], adventurer)
        board[cell] = READY if board[cell] == RESTING else board[cell]


def _fear(board: Board, lair: int, rival: Seat, adventurer: Adventurer) -> None:
    board[PLACE + _cell(rival, adventurer)] = RESTING


def _horn(board: Board, lair: int) -> None:
    drawn = min(3, board[model.BAG])
    board[model.DRAWN + lair - 1] += drawn
    board[model.BAG] -= drawn


def _powder(board: Board, one: int, other: int) -> None:
    for field in (model.STRENGTH, model.HOARD, model.DRAWN, model.HIDDEN):
        board[field + one - 1], board[field + other - 1] = board[field + other - 1], board[field + one - 1]


def _ring(board: Board, lair: int, *seats: Seat) -> None:
    board[model.RING : model.RING + 3] = board[model.HOARD + lair - 1], *map(int, seats)


def _scale(board: Board, lair: int) -> None:
    board[model.STRENGTH + lair - 1] += 2


def _teleport(board: Board, start: int, adventurer: Adventurer, end: int) -> None:
    board[PLACE + _cell(board[model.TURN], adventurer)] = end - 1


CASTS: dict[Spell, Callable[..., Any]] = {
    cards.EnchantedBlade.name: _blade,
    cards.SwiftBoots.name: _boots,
    cards.HealingDraught.name: _draught,
    cards.FearCharm.name: _fear,
    cards.HornOfPlenty.name: _horn,
    cards.SwappingPowder.name: _powder,
    cards.RingOfConfusion.name: _ring,
    cards.DragonScale.name: _scale,
    cards.TeleportScroll.name: _teleport,
}
"""What each card does to a board. The bots never cast one that isn't here, apart from the Crystal Ball."""
