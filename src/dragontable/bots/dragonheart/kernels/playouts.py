"""Playing moves on with the networks, in worlds that fit what a seat knows."""

from dragontable.bots.compiled import helper, kernel

from .chance import Dice, roll, shuffle, spread
from .evaluate import Desk, Layers, face_up, judge_position, rate_moves, read_move
from .features import GUESS
from .rules import Side, stage, take_turn
from .tables import HAND_SIZE, LAST_TURN, OVER, Floats, Ints

OWN_CHOICE = -1  # in place of a first move: whatever the player network would do


@kernel
def deal_hands(singles: Ints, count: int, size: int, stack: Ints, dice: Dice, hands: Ints) -> None:
    """Fill `hands` with random hands of one size, from the first `count` single cards."""
    for line in range(len(hands)):
        shuffle(singles, count, size, stack, dice)
        hands[line] = stack[size]


@helper
def _seat(side: Side, unplayed: int, known: Ints, desk: Desk, dice: Dice) -> Side:
    """Give a side its hand and returned card in this world, and shuffle the rest of its cards."""
    hand, returned = known[side.seat, 0], known[side.seat, 1]
    left = side.left + (side.returned != 0) - (returned != 0)
    shuffle(desk.singles, spread(unplayed - hand - returned, desk.singles), left, desk.decks[side.seat], dice)
    return Side(side.seat, hand, side.held, returned, left)


@kernel
def play_out(
    networks: tuple[Layers, Layers, Layers],
    position: tuple[int, Side, Side, tuple[int, int]],
    guesses: Floats,
    worlds: Ints,
    moves: Ints,
    shares: Floats,
    desk: Desk,
    dice: Dice,
    chances: Floats,
) -> None:
    """Fill `chances[move, world]` with the mover's chance of winning.

    A world is each seat's hand and returned card. All moves meet the same decks in it, so that luck cancels when they
    are compared, and from then on each player sees only its own hand. After each move the judge's verdict takes its
    share of the weight that remains; the last share is 1. A last turn is never judged, since it can be played exactly.
    """
    player, judge, reader = networks
    root, mover, other, unplayed = position
    for world in range(len(worlds)):
        first = _seat(mover, unplayed[mover.seat], worlds[world], desk, dice)
        second = _seat(other, unplayed[other.seat], worlds[world], desk, dice)
        pick = roll(dice, HAND_SIZE + 1)
        for index in range(len(moves)):
            for trait in range(GUESS):
                desk.guesses[0, trait], desk.guesses[1, trait] = guesses[0, trait], guesses[1, trait]
            board, me, foe, move = root, first, second, moves[index]
            chance, weight, depth = 0.0, 1.0, 0
            while True:
                if move == OWN_CHOICE:
                    move = desk.moves[rate_moves(player, board, me, foe, desk)[1]]
                words = face_up(board, me, foe, move, desk.decks)
                share = 1.0 if stage(words[0]) == OVER else 0.0 if stage(words[0]) == LAST_TURN else shares[depth]
                if share > 0:
                    verdict = judge_position(judge, words, desk.guesses[foe.seat], desk)
                    chance += weight * share * (verdict if me.seat == mover.seat else 1 - verdict)
                    weight *= 1 - share
                if share == 1:
                    break
                if stage(words[0]) != LAST_TURN:
                    read_move(reader, board, me, foe, move, desk)
                board, me, foe = take_turn(board, me, foe, move, desk.decks, pick)
                move, depth = OWN_CHOICE, depth + 1
            chances[index, world] = chance
