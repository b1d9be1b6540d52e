"""Single-observer information-set Monte Carlo tree search, with random play-outs."""

import math
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels import helper, kernel
from dragontable.core.kernels.dice import Dice, roll
from dragontable.core.kernels.lanes import count_bits

from .chance import shuffle, spread
from .rules import Side, list_moves, menu, outcome, stage, take_turn
from .tables import (
    DECK_SIZE,
    EVERY_LANE,
    HAND_SIZE,
    KINDS,
    LANE,
    MENU_MOVES,
    MENU_START,
    MENU_TOTALS,
    MOST_MOVES,
    OVER,
    Ints,
)

EXPLORATION = 0.7
KEY, VISITS, HALF_WINS, OFFERED = range(4)
_MOVE_BITS = 8
_SCATTER = 0x9E3779B1
_LANE_TOP = 1 << LANE - 1


class Tree(NamedTuple):
    """A hash table of nodes, each found by its parent's place and its move. The root's place is the table's length."""

    nodes: Ints
    size: Ints
    path: Ints
    moves: Ints
    children: Ints
    singles: Ints
    decks: Ints


def new_tree(nodes: int) -> Tree:
    places = 2 << (nodes - 1).bit_length()
    shapes = (places, 4), 1, 2 * DECK_SIZE, MOST_MOVES, MOST_MOVES, (2, DECK_SIZE), (2, DECK_SIZE + 1)
    return Tree(*(np.zeros(shape, np.int64) for shape in shapes))


@helper
def _key(parent: int, move: int) -> int:
    return (parent + 1) << _MOVE_BITS | move


@helper
def find(nodes: Ints, parent: int, move: int) -> int:
    """The place of a child, or the empty place where it would go."""
    key, mask = _key(parent, move), len(nodes) - 1
    place = (key * _SCATTER >> 24) & mask
    while nodes[place, KEY] != key and nodes[place, KEY] != 0:
        place = place + 1 & mask
    return place


@helper
def random_move(board: int, hand: int, dice: Dice) -> int:
    """Any legal move with equal chance, found without listing them and without a branch."""
    totals = 0
    for kind in range(KINDS):
        totals += MENU_TOTALS[menu(board, hand, kind)]
    index = roll(dice, totals >> LANE * (KINDS - 1))
    # A lane keeps its top bit through the subtraction if its running total is at most the index.
    passed = ((index + _LANE_TOP) * EVERY_LANE - totals >> LANE - 1) & EVERY_LANE
    kind = count_bits(passed)
    beyond = (totals >> LANE * kind & _LANE_TOP - 1) - index
    return int(MENU_MOVES[MENU_START[menu(board, hand, kind) + 1] - beyond])


@helper
def _select(tree: Tree, parent: int, count: int, dice: Dice) -> tuple[int, int]:
    """A random untried move if there is one, or else the best by UCB among those legal in this world; and its place."""
    nodes, untried, best, highest = tree.nodes, 0, 0, -1.0
    for index in range(count):
        place = tree.children[index] = find(nodes, parent, tree.moves[index])
        if nodes[place, KEY] == 0:
            untried += 1
            if roll(dice, untried) == 0:
                best, highest = index, math.inf
        else:
            nodes[place, OFFERED] += 1
            visits = nodes[place, VISITS]
            doubt = math.sqrt(math.log(np.float32(nodes[place, OFFERED])) / visits)
            bound = 0.5 * nodes[place, HALF_WINS] / visits + EXPLORATION * doubt
            if bound > highest:
                best, highest = index, bound
    return tree.moves[best], tree.children[best]


@kernel
def grow(tree: Tree, root: int, mover: Side, other: Side, deck: int, unseen: int, iterations: int, dice: Dice) -> None:
    """Run iterations, each in a fresh world: the mover's deck and the other's unseen cards lie at random."""
    nodes, decks = tree.nodes, tree.decks
    own_cards, other_cards = spread(deck, tree.singles[0]), spread(unseen, tree.singles[1])
    for _ in range(iterations):
        shuffle(tree.singles[0], own_cards, mover.left, decks[mover.seat], dice)
        shuffle(tree.singles[1], other_cards, other.left + other.held, decks[other.seat], dice)
        hand = decks[other.seat, other.left + other.held] - decks[other.seat, other.left]
        board, me, foe = root, mover, Side(other.seat, hand, other.held, 0, other.left)
        place, depth, in_tree = len(nodes), 0, True
        while stage(board) != OVER:
            if in_tree:
                parent = place
                move, place = _select(tree, parent, list_moves(board, me.hand, tree.moves), dice)
                in_tree = nodes[place, KEY] != 0
                if not in_tree and 2 * tree.size[0] < len(nodes):
                    nodes[place, KEY], nodes[place, OFFERED] = _key(parent, move), 1
                    tree.size[0] += 1
                tree.path[depth] = place
                depth += nodes[place, KEY] != 0
            else:
                move = random_move(board, me.hand, dice)
            board, me, foe = take_turn(board, me, foe, move, decks, roll(dice, HAND_SIZE + 1))
        half_wins = int(2 * outcome(board))
        if me.seat != mover.seat:
            half_wins = 2 - half_wins
        for step in range(depth):
            nodes[tree.path[step], VISITS] += 1
            nodes[tree.path[step], HALF_WINS] += half_wins
            half_wins = 2 - half_wins
