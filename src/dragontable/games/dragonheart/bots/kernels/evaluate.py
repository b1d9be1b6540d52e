"""The networks' forward pass, and the choice of a move by it."""

import math
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels import helper, integer, kernel
from dragontable.core.kernels.lanes import WIDTH, add_scaled, load, multiply, rectify, run_layer, store, zeros
from dragontable.gamekit.weights import WIDEST

from . import chance as chance  # makes the rules callable
from .features import (
    BIAS_ROW,
    GUESS,
    MOVING_SLOTS,
    SLOT_MASK,
    SLOT_ROW,
    SLOT_SHIFT,
    SLOT_WORD,
    SLOTS,
    Layers,
    Words,
    after_move,
    final_odds,
    public_move,
    sizes_word,
)
from .rules import Side, list_moves, outcome, stage
from .tables import CARD_MASK, CARD_SHIFT, CARDS, DECK_SIZE, MOST_MOVES, OVER, PLAYING, Floats, Ints

Trio = tuple[Layers, Layers, Layers]  # player, judge, reader
_BASE, _FIRST, _SECOND, _THIRD, _OUTPUT = range(5)


class Buffers(NamedTuple):
    """Working space, since kernels don't allocate. One search or training run has its own."""

    units: Floats
    rows: Ints
    moves: Ints
    odds: Floats
    singles: Ints
    decks: Ints
    guesses: Floats  # about each seat's hand


def new_buffers() -> Buffers:
    return Buffers(
        np.zeros((_OUTPUT + 1, WIDEST), np.float32),
        np.zeros(2 * SLOTS, np.int64),
        np.zeros(MOST_MOVES, np.int64),
        np.zeros(MOST_MOVES, np.float32),
        np.zeros(DECK_SIZE, np.int64),
        np.zeros((2, DECK_SIZE + 1), np.int64),
        np.zeros((2, GUESS), np.float32),
    )


@helper
def sigmoid(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@helper
def _row(words: Words, slot: int) -> int:
    return int(SLOT_ROW[slot] + (words[SLOT_WORD[slot]] >> SLOT_SHIFT[slot] & SLOT_MASK[slot]))


@kernel
def _start(table: Floats, words: Words, guess: Floats, rows: Ints, units: Floats) -> None:
    """Add up a position's rows of the first layer into the base sum."""
    count = 0
    for slot in range(SLOTS):
        rows[count] = _row(words, slot)
        count += rows[count] != SLOT_ROW[slot]  # a slot at 0 has no features
    for column in range(0, table.shape[1], WIDTH):
        total, guessed = load(table, BIAS_ROW, column), zeros()
        for index in range(count):
            total = add_scaled(total, load(table, rows[index], column), 1.0)
        for trait in range(GUESS):
            guessed = add_scaled(guessed, load(table, trait, column), guess[trait])
        store(units, _BASE, column, add_scaled(total, guessed, 1.0))


@kernel
def _finish(layers: Layers, units: Floats, rows: Ints, changes: int) -> float:
    """Run a network from the base sum, with some pairs of rows swapped (old, new). Returns its first output."""
    table, second, third, last, is_squared = layers
    for column in range(0, table.shape[1], WIDTH):
        total = load(units, _BASE, column)
        for change in range(changes):
            total = add_scaled(total, load(table, rows[2 * change], column), -1.0)
            total = add_scaled(total, load(table, rows[2 * change + 1], column), 1.0)
        total = rectify(total)
        store(units, _FIRST, column, multiply(total, total) if is_squared else total)
    for source, weights in enumerate((second, third, last)):
        run_layer(weights, units, _FIRST + source, _FIRST + source == _THIRD)
    return float(units[_OUTPUT, 0])


@helper
def _run(layers: Layers, words: Words, guess: Floats, buffers: Buffers) -> float:
    _start(layers.table, words, guess, buffers.rows, buffers.units)
    return _finish(layers, buffers.units, buffers.rows, integer(0))


@helper
def unplayed(side: Side, decks: Ints) -> int:
    return int(side.hand + side.returned + decks[side.seat, side.left])


@helper
def face_up(board: int, me: Side, foe: Side, move: int, decks: Ints) -> Words:
    return after_move(board, me, foe, move, decks[me.seat, me.left], unplayed(foe, decks), foe.hand)


@helper
def judge_position(judge: Layers, words: Words, guess: Floats, buffers: Buffers) -> float:
    """The chance of winning of the player who has just moved."""
    if stage(words[0]) == OVER:
        return outcome(words[0])
    return sigmoid(_run(judge, words, guess, buffers))


@helper
def surprise(deck: int, size: int, drawn: int, draws: int, card: int) -> float:
    """How many more of a card were drawn than was to be expected."""
    shift, mask = CARD_SHIFT[card], CARD_MASK[card]
    return float((drawn >> shift & mask) - (deck >> shift & mask) * (draws / max(size, 1)))


@helper
def luck_of_draw(chance: float, before: Side, after: Side, buffers: Buffers) -> float:
    """What a draw did for the chance that the judge has just given, by the judge's worth of each card.

    It averages zero whatever those worths are, so taking it off a result removes noise and adds no bias.
    """
    deck, rest, luck = buffers.decks[before.seat, before.left], buffers.decks[before.seat, after.left], 0.0
    for card in range(CARDS):
        luck += buffers.units[_OUTPUT, 1 + card] * surprise(
            deck, before.left, deck - rest, before.left - after.left, card
        )
    return chance * (1 - chance) * luck


@helper
def read_move(reader: Layers, board: int, me: Side, foe: Side, move: int, buffers: Buffers) -> Words:
    """Update the guess at the mover's hand, and return what it was made from."""
    words = public_move(board, me, foe, move, unplayed(me, buffers.decks))
    _run(reader, words, buffers.guesses[me.seat], buffers)
    for trait in range(GUESS):
        # A sigmoid without the cost of exp; `network.squash` is the same.
        odds = buffers.units[_OUTPUT, trait]
        buffers.guesses[me.seat, trait] = 0.5 + 0.5 * odds / math.sqrt(4 + odds * odds)
    return words


@kernel
def rate_moves(player: Layers, board: int, me: Side, foe: Side, buffers: Buffers) -> tuple[int, int]:
    """Fill the buffers with the legal moves and their log-odds of winning, seeing only what the mover may.

    Returns the number of moves and the index of the best.
    """
    deck, unseen, rows = buffers.decks[me.seat, me.left], unplayed(foe, buffers.decks), buffers.rows
    base = (board, me.hand, sizes_word(me, 1, foe), deck, unseen, 0)
    if stage(board) == PLAYING:
        _start(player.table, base, buffers.guesses[foe.seat], rows, buffers.units)
    count, best = list_moves(board, me.hand, buffers.moves), 0
    for index in range(count):
        words = after_move(board, me, foe, buffers.moves[index], deck, unseen, 0)
        if stage(words[0]) == OVER:
            buffers.odds[index] = final_odds(words[0])
        else:
            changes = 0
            for slot in range(MOVING_SLOTS):
                old, new = _row(base, slot), _row(words, slot)
                rows[2 * changes], rows[2 * changes + 1] = old, new
                changes += old != new
            buffers.odds[index] = _finish(player, buffers.units, rows, changes)
        if buffers.odds[index] > buffers.odds[best]:
            best = index
    return count, best
