"""Styles of play: how likely a player of each is to make a move.

A move's chance grows exponentially with its appeal, which is its log-odds of winning times the style's care, plus the
points that it takes times the style's impatience.
"""

import math

import numpy as np

from dragontable.core.kernels import helper, kernel

from .evaluate import Buffers, rate_moves
from .features import GUESS, Layers
from .rules import Side, lay_cards, lead
from .tables import DECK_SIZE, HAND_SIZE, PLAYS, Floats, Ints

# Care, impatience, and how quickly both fade as the decks run down, where the networks foresee less.
STYLES = np.array([(90, 0, 2.1), (40, 0, 1.4), (16, 1.5, 0.7), (5, 1.5, 0.3)], np.float32)
FLAWLESS = -1  # in place of a style: always the player network's first choice

_CLEAR = 8.0  # log-odds past this are as good as certain
_LOPSIDED = 0.2  # how quickly appeal fades with the log-odds, since little is at stake in a game that is decided
_LAPSES, _LAPSE_CARE = 0.2, 0.4  # how often a player takes less care, and how much of it is left
_BLUNDERS = 0.004

NOISES = 4096
# The move with the highest appeal plus one of these is drawn with just its chance.
_NOISE = np.random.default_rng(0).gumbel(size=NOISES).astype(np.float32)
_PLAYS = len(PLAYS)


@helper
def _clipped(odds: float) -> float:
    return min(max(odds, -_CLEAR), _CLEAR)


@helper
def _scale(style: int, me: Side, foe: Side, best_odds: float) -> float:
    drawn = 1 - min(me.left, foe.left) / (DECK_SIZE - HAND_SIZE)
    return math.exp(-STYLES[style, 2] * drawn - _LOPSIDED * abs(_clipped(best_odds)))


@helper
def _appeal(style: int, board: int, index: int, buffers: Buffers) -> float:
    points = lead(lay_cards(board, buffers.moves[index]))
    return float(STYLES[style, 0] * _clipped(buffers.odds[index]) + STYLES[style, 1] * points)


@helper
def choose_in_style(player: Layers, board: int, me: Side, foe: Side, style: int, noise: int, buffers: Buffers) -> int:
    """A move. The same `noise` favours the same moves in any position, and so mostly cancels between play-outs."""
    count, best = rate_moves(player, board, me, foe, buffers)
    if style != FLAWLESS:
        scale, highest = _scale(style, me, foe, buffers.odds[best]), -math.inf
        for index in range(count):
            place = (noise + me.left * _PLAYS + buffers.moves[index]) % NOISES
            appeal = scale * _appeal(style, board, index, buffers) + _NOISE[place]
            if appeal > highest:
                best, highest = index, appeal
    return int(buffers.moves[best])


@kernel
def weigh_move(
    player: Layers,
    position: tuple[int, Side, Side, tuple[int, int]],
    guess: Floats,
    move: int,
    hands: Ints,
    buffers: Buffers,
    chances: Floats,
) -> None:
    """Fill `chances[line, style]` with the chance of a move.

    A line of `hands` is a hand and a returned card that the mover may hold, and `guess` is at the other's hand.
    """
    board, mover, other, unplayed = position
    foe = Side(other.seat, 0, other.held, 0, other.left)
    buffers.decks[foe.seat, foe.left] = unplayed[foe.seat]
    for trait in range(GUESS):
        buffers.guesses[foe.seat, trait] = guess[trait]
    for line in range(len(hands)):
        me = Side(mover.seat, hands[line, 0], mover.held, hands[line, 1], mover.left)
        buffers.decks[me.seat, me.left] = unplayed[me.seat] - me.hand - me.returned
        count, best = rate_moves(player, board, me, foe, buffers)
        made = 0
        for index in range(count):
            if buffers.moves[index] == move:
                made = index
        for style in range(len(STYLES)):
            scale, own = _scale(style, me, foe, buffers.odds[best]), _appeal(style, board, made, buffers)
            usual, lapsed = 0.0, 0.0
            for index in range(count):
                ahead = min(scale * (_appeal(style, board, index, buffers) - own), 50)
                usual += math.exp(ahead)
                lapsed += math.exp(_LAPSE_CARE * ahead)
            chances[line, style] = (1 - _LAPSES) / usual + _LAPSES / lapsed + _BLUNDERS / count
