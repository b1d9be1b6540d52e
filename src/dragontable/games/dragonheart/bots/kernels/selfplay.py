"""Games of the networks against themselves, written down as samples."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels import helper, integer, kernel
from dragontable.core.kernels.dice import Dice, roll
from dragontable.core.kernels.lanes import WIDTH, load, store

from .chance import shuffle, spread
from .evaluate import Buffers, Trio, face_up, judge_position, luck_of_draw, rate_moves, read_move, surprise
from .features import GUESS, ROWS, SLOT_COLUMN, SLOT_MASK, SLOT_ROW, SLOT_SHIFT, SLOT_WORD, SLOTS
from .rules import Side, lay_cards, lead, stage, take_turn
from .tables import CARDS, DECK_SIZE, EMPTY_BOARD, HAND_SIZE, OVER, WHOLE_DECK, Floats, Ints

LONGEST_GAME = 2 * (DECK_SIZE - HAND_SIZE)
_FINE = 1 << 24


class Samples(NamedTuple):
    """One line a move."""

    positions: Ints  # after the move, face up
    guesses: Floats  # the mover's, at the opponent's hand
    chances: Floats  # what the position turned out to be worth, with the luck of its own draw but of no later one
    best_chances: Floats  # the judge's, for the move that the mover thought best
    lucks: Floats
    surprises: Floats  # in the draw
    sights: Ints  # the move as onlookers saw it
    earlier_guesses: Floats  # at the mover's hand, before the move
    hands: Ints  # the mover's, after drawing


def new_samples(size: int) -> Samples:
    words, guesses = np.empty((2, size, 6), np.int64), np.empty((2, size, GUESS), np.float32)
    chances, best_chances, lucks = np.empty((3, size), np.float32)
    surprises, hands = np.empty((size, CARDS), np.float32), np.empty(size, np.int64)
    return Samples(words[0], guesses[0], chances, best_chances, lucks, surprises, words[1], guesses[1], hands)


@helper
def _deal(seat: int, buffers: Buffers, dice: Dice) -> Side:
    shuffle(buffers.singles, spread(WHOLE_DECK, buffers.singles), DECK_SIZE, buffers.decks[seat], dice)
    for trait in range(GUESS):
        buffers.guesses[seat, trait] = 0
    left = DECK_SIZE - HAND_SIZE
    return Side(seat, WHOLE_DECK - buffers.decks[seat, left], HAND_SIZE, 0, left)


@helper
def _pick(board: int, count: int, style: Floats, buffers: Buffers, dice: Dice) -> int:
    """A move in a style: how noisy the player is, and how fond of points now."""
    choice, highest = 0, -math.inf
    for index in range(count):
        noise = -math.log(-math.log((roll(dice, _FINE) + 0.5) / _FINE))
        appeal = buffers.odds[index] + style[0] * noise + style[1] * lead(lay_cards(board, buffers.moves[index]))
        if appeal > highest:
            choice, highest = index, appeal
    return choice


@helper
def _td_returns(samples: Samples, first: int, end: int, trace: float) -> None:
    """Turn a game's estimates into TD(λ) returns, as if there had been neither luck nor deliberate slips."""
    correction = 0.0
    for line in range(end - 2, first - 1, -1):
        returned = 1 - (samples.best_chances[line + 1] + trace * correction)
        correction = returned - samples.lucks[line] - samples.chances[line]
        samples.chances[line] = returned


@helper
def _write_move(
    networks: Trio, board: int, me: Side, foe: Side, move: int, samples: Samples, line: int, buffers: Buffers
) -> None:
    """Note what was known at a move, and leave the judge's view of it in the buffers."""
    _, judge, reader = networks
    for trait in range(GUESS):
        samples.guesses[line, trait] = buffers.guesses[foe.seat, trait]
        samples.earlier_guesses[line, trait] = buffers.guesses[me.seat, trait]
    position, sight = face_up(board, me, foe, move, buffers.decks), read_move(reader, board, me, foe, move, buffers)
    for word in range(len(position)):
        samples.positions[line, word], samples.sights[line, word] = position[word], sight[word]
    samples.chances[line] = judge_position(judge, position, buffers.guesses[foe.seat], buffers)


@helper
def _write_draw(before: Side, after: Side, samples: Samples, line: int, buffers: Buffers) -> None:
    deck, rest = buffers.decks[before.seat, before.left], buffers.decks[before.seat, after.left]
    for card in range(CARDS):
        samples.surprises[line, card] = surprise(deck, before.left, deck - rest, before.left - after.left, card)
    samples.lucks[line] = luck_of_draw(samples.chances[line], before, after, buffers)
    samples.hands[line] = after.hand


@kernel
def play_games(networks: Trio, styles: Floats, trace: float, samples: Samples, buffers: Buffers, dice: Dice) -> int:
    """Play a game for each pair of styles, and return the number of samples written."""
    player, judge, _ = networks
    line = 0
    for game in range(len(styles)):
        first, board = line, EMPTY_BOARD
        me, foe = _deal(integer(0), buffers, dice), _deal(integer(1), buffers, dice)
        while stage(board) != OVER:
            count, best = rate_moves(player, board, me, foe, buffers)
            choice = _pick(board, count, styles[game, me.seat], buffers, dice)
            _write_move(networks, board, me, foe, buffers.moves[choice], samples, line, buffers)
            following = take_turn(board, me, foe, buffers.moves[choice], buffers.decks, roll(dice, HAND_SIZE + 1))
            _write_draw(me, following[2], samples, line, buffers)
            samples.best_chances[line] = samples.chances[line]
            if choice != best:
                position = face_up(board, me, foe, buffers.moves[best], buffers.decks)
                samples.best_chances[line] = judge_position(judge, position, buffers.guesses[foe.seat], buffers)
            board, me, foe = following
            line += 1
        _td_returns(samples, first, line, trace)
    return line


@kernel
def write_inputs(segments: Floats, words: Ints, guesses: Floats, lines: Ints, inputs: Floats) -> None:
    """The features of some samples. Each slot's segment spills to the right, where the next one overwrites it."""
    for index in range(len(lines)):
        line = lines[index]
        store(inputs, index, 0, load(guesses, line, 0))
        inputs[index, GUESS] = 1
        for slot in range(SLOTS):
            row = SLOT_ROW[slot] + (words[line, SLOT_WORD[slot]] >> SLOT_SHIFT[slot] & SLOT_MASK[slot])
            store(inputs, index, SLOT_COLUMN[slot], load(segments, row, 0))


@cache
def segments() -> Floats:
    """Each slot's rows of features, moved to the left edge."""
    padded, table = np.pad(ROWS, ((0, 0), (0, WIDTH))), np.zeros((len(ROWS), WIDTH), np.float32)
    for row, mask, column in zip(SLOT_ROW, SLOT_MASK, SLOT_COLUMN, strict=False):
        table[row : row + mask + 1] = padded[row : row + mask + 1, column : column + WIDTH]
    return table
