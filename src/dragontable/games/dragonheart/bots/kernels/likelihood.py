"""How likely a move was, for each hand that its player may have held and each style that they may play in."""

import math

from dragontable.core.kernels import kernel

from .evaluate import Buffers, rate_moves
from .features import GUESS, Layers
from .rules import Side, lay_cards, lead
from .tables import DECK_SIZE, HAND_SIZE, Floats, Ints

_CLEAR = 8.0  # log-odds past this are as good as certain
_LOPSIDED = 0.2  # how quickly care fades with the log-odds, since little is at stake in a game that is decided
_LAPSES, _LAPSE_CARE = 0.2, 0.4  # how often a player takes less care, and how much of it is left
_BLUNDERS = 0.004


@kernel
def weigh_move(
    player: Layers,
    position: tuple[int, Side, Side, tuple[int, int]],
    guess: Floats,
    move: int,
    hands: Ints,
    styles: Floats,
    buffers: Buffers,
    chances: Floats,
) -> None:
    """Fill `chances[line, style]`. A line of `hands` is a hand and a returned card; `guess` is at the other's hand.

    A move's chance grows exponentially with its log-odds times the style's care, plus its points times the impatience.
    """
    board, mover, other, unplayed = position
    foe = Side(other.seat, 0, other.held, 0, other.left)
    buffers.decks[foe.seat, foe.left] = unplayed[foe.seat]
    for trait in range(GUESS):
        buffers.guesses[foe.seat, trait] = guess[trait]
    drawn = 1 - min(mover.left, foe.left) / (DECK_SIZE - HAND_SIZE)
    odds, points = buffers.odds, buffers.singles
    for line in range(len(hands)):
        me = Side(mover.seat, hands[line, 0], mover.held, hands[line, 1], mover.left)
        buffers.decks[me.seat, me.left] = unplayed[me.seat] - me.hand - me.returned
        count, best = rate_moves(player, board, me, foe, buffers)
        made = 0
        for index in range(count):
            odds[index] = min(max(odds[index], -_CLEAR), _CLEAR)
            points[index] = lead(lay_cards(board, buffers.moves[index]))
            if buffers.moves[index] == move:
                made = index
        for style in range(len(styles)):
            care, impatience, fading = styles[style, 0], styles[style, 1], styles[style, 2]
            scale = math.exp(-fading * drawn - _LOPSIDED * abs(odds[best]))
            usual, lapsed = 0.0, 0.0
            for index in range(count):
                appeal = scale * (care * (odds[index] - odds[made]) + impatience * (points[index] - points[made]))
                usual += math.exp(min(appeal, 50))
                lapsed += math.exp(min(_LAPSE_CARE * appeal, 50))
            chances[line, style] = (1 - _LAPSES) / usual + _LAPSES / lapsed + _BLUNDERS / count
