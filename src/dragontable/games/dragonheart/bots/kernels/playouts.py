"""Playing moves on with the networks, in worlds that fit what a seat knows."""

from dragontable.core.kernels import helper, kernel
from dragontable.core.kernels.dice import Dice, roll

from .chance import shuffle, spread
from .evaluate import Buffers, Trio, face_up, judge_position, luck_of_draw, read_move
from .features import GUESS
from .rules import Side, stage, take_turn
from .styles import FLAWLESS, NOISES, choose_in_style
from .tables import HAND_SIZE, LAST_TURN, OVER, PLAYING, Floats, Ints

OWN_CHOICE = -1  # in place of a first move: whatever the player network would do


@kernel
def deal_hands(singles: Ints, count: int, size: int, stack: Ints, dice: Dice, hands: Ints) -> None:
    """Fill `hands` with random hands of one size, from the first `count` single cards."""
    for line in range(len(hands)):
        shuffle(singles, count, size, stack, dice)
        hands[line] = stack[size]


@helper
def _seat(side: Side, unplayed: int, known: Ints, buffers: Buffers, dice: Dice) -> Side:
    """Give a side its hand and returned card in this world, and shuffle the rest of its cards."""
    hand, returned = known[side.seat, 0], known[side.seat, 1]
    left = side.left + (side.returned != 0) - (returned != 0)
    shuffle(buffers.singles, spread(unplayed - hand - returned, buffers.singles), left, buffers.decks[side.seat], dice)
    return Side(side.seat, hand, side.held, returned, left)


@helper
def _play_on(
    networks: Trio,
    board: int,
    me: Side,
    foe: Side,
    move: int,
    lots: tuple[int, int, int],
    shares: Floats,
    buffers: Buffers,
) -> float:
    """The mover's chance after a move and some more, less the luck of the draws. Each player sees only its own hand.

    After each move the judge's verdict takes its share of the weight that remains; the last share is 1. A last turn is
    never judged, since it can be played exactly. `lots` are the card to give back, and the opponent's style and noise.
    """
    pick, foe_style, noise = lots
    player, judge, reader = networks
    edge, weight, sign, depth = 0.0, 1.0, 1.0, 0
    while True:
        if move == OWN_CHOICE:
            style = foe_style if sign < 0 and stage(board) == PLAYING else FLAWLESS
            move = choose_in_style(player, board, me, foe, style, noise, buffers)
        words = face_up(board, me, foe, move, buffers.decks)
        following = take_turn(board, me, foe, move, buffers.decks, pick)
        if stage(words[0]) != LAST_TURN:
            verdict = judge_position(judge, words, buffers.guesses[foe.seat], buffers)
            share = 1.0 if stage(words[0]) == OVER else shares[depth]
            edge += sign * weight * share * (verdict - 0.5)
            if share == 1:
                return 0.5 + edge
            weight *= 1 - share
            edge -= sign * weight * luck_of_draw(verdict, me, following[2], buffers)
            read_move(reader, board, me, foe, move, buffers)
        board, me, foe = following
        move, sign, depth = OWN_CHOICE, -sign, depth + 1


@kernel
def play_out(
    networks: Trio,
    position: tuple[int, Side, Side, tuple[int, int]],
    guesses: Floats,
    worlds: Ints,
    styles: Ints,
    moves: Ints,
    shares: Floats,
    buffers: Buffers,
    dice: Dice,
    chances: Floats,
) -> None:
    """Fill `chances[move, world]` with the mover's chance of winning.

    A world is each seat's hand and returned card, and has the opponent's style in `styles`. All moves meet the same
    decks in it, so that luck mostly cancels when they are compared.
    """
    board, mover, other, unplayed = position
    for world in range(len(worlds)):
        me = _seat(mover, unplayed[mover.seat], worlds[world], buffers, dice)
        foe = _seat(other, unplayed[other.seat], worlds[world], buffers, dice)
        lots = roll(dice, HAND_SIZE + 1), styles[world], roll(dice, NOISES)
        for index in range(len(moves)):
            for trait in range(GUESS):
                buffers.guesses[0, trait], buffers.guesses[1, trait] = guesses[0, trait], guesses[1, trait]
            chances[index, world] = _play_on(networks, board, me, foe, moves[index], lots, shares, buffers)
