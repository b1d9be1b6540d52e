"""Games of the networks against themselves, written down as lessons."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from dragontable.core.kernels import helper, kernel

from .chance import Dice, roll, shuffle, spread
from .evaluate import Desk, Trio, face_up, judge_position, luck_of_draw, rate_moves, read_move, surprise
from .features import GUESS, ROWS, SLOT_COLUMN, SLOT_MASK, SLOT_ROW, SLOT_SHIFT, SLOT_WORD, SLOTS
from .lanes import WIDTH, load, store
from .rules import Side, lay_cards, lead, stage, take_turn
from .tables import CARDS, DECK_SIZE, EMPTY_BOARD, HAND_SIZE, OVER, WHOLE_DECK, Floats, Ints

LONGEST_GAME = 2 * (DECK_SIZE - HAND_SIZE)
_FINE = 1 << 24


class Lessons(NamedTuple):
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


def new_lessons(size: int) -> Lessons:
    words, guesses = np.empty((2, size, 6), np.int64), np.empty((2, size, GUESS), np.float32)
    chances, best_chances, lucks = np.empty((3, size), np.float32)
    surprises, hands = np.empty((size, CARDS), np.float32), np.empty(size, np.int64)
    return Lessons(words[0], guesses[0], chances, best_chances, lucks, surprises, words[1], guesses[1], hands)


@helper
def _deal(seat: int, desk: Desk, dice: Dice) -> Side:
    shuffle(desk.singles, spread(WHOLE_DECK, desk.singles), DECK_SIZE, desk.decks[seat], dice)
    for trait in range(GUESS):
        desk.guesses[seat, trait] = 0
    left = DECK_SIZE - HAND_SIZE
    return Side(seat, WHOLE_DECK - desk.decks[seat, left], HAND_SIZE, 0, left)


@helper
def _pick(board: int, count: int, style: Floats, desk: Desk, dice: Dice) -> int:
    """A move in a style: how noisy the player is, and how fond of points now."""
    choice, highest = 0, -math.inf
    for index in range(count):
        noise = -math.log(-math.log((roll(dice, _FINE) + 0.5) / _FINE))
        appeal = desk.odds[index] + style[0] * noise + style[1] * lead(lay_cards(board, desk.moves[index]))
        if appeal > highest:
            choice, highest = index, appeal
    return choice


@helper
def _look_back(lessons: Lessons, first: int, end: int, trace: float) -> None:
    """Turn a game's estimates into TD(λ) returns, as if there had been neither luck nor deliberate slips."""
    correction = 0.0
    for line in range(end - 2, first - 1, -1):
        returned = 1 - (lessons.best_chances[line + 1] + trace * correction)
        correction = returned - lessons.lucks[line] - lessons.chances[line]
        lessons.chances[line] = returned


@helper
def _write_move(
    networks: Trio, board: int, me: Side, foe: Side, move: int, lessons: Lessons, line: int, desk: Desk
) -> None:
    """Note what was known at a move, and leave the judge's view of it on the desk."""
    _, judge, reader = networks
    for trait in range(GUESS):
        lessons.guesses[line, trait] = desk.guesses[foe.seat, trait]
        lessons.earlier_guesses[line, trait] = desk.guesses[me.seat, trait]
    position, sight = face_up(board, me, foe, move, desk.decks), read_move(reader, board, me, foe, move, desk)
    for word in range(len(position)):
        lessons.positions[line, word], lessons.sights[line, word] = position[word], sight[word]
    lessons.chances[line] = judge_position(judge, position, desk.guesses[foe.seat], desk)


@helper
def _write_draw(before: Side, after: Side, lessons: Lessons, line: int, desk: Desk) -> None:
    deck, rest = desk.decks[before.seat, before.left], desk.decks[before.seat, after.left]
    for card in range(CARDS):
        lessons.surprises[line, card] = surprise(deck, before.left, deck - rest, before.left - after.left, card)
    lessons.lucks[line] = luck_of_draw(lessons.chances[line], before, after, desk)
    lessons.hands[line] = after.hand


@kernel
def play_games(networks: Trio, styles: Floats, trace: float, lessons: Lessons, desk: Desk, dice: Dice) -> int:
    """Play a game for each pair of styles, and return the number of lessons written."""
    player, judge, _ = networks
    line = 0
    for game in range(len(styles)):
        first, board = line, EMPTY_BOARD
        me, foe = _deal(np.int64(0), desk, dice), _deal(np.int64(1), desk, dice)  # type: ignore[arg-type]
        while stage(board) != OVER:
            count, best = rate_moves(player, board, me, foe, desk)
            choice = _pick(board, count, styles[game, me.seat], desk, dice)
            _write_move(networks, board, me, foe, desk.moves[choice], lessons, line, desk)
            following = take_turn(board, me, foe, desk.moves[choice], desk.decks, roll(dice, HAND_SIZE + 1))
            _write_draw(me, following[2], lessons, line, desk)
            lessons.best_chances[line] = lessons.chances[line]
            if choice != best:
                position = face_up(board, me, foe, desk.moves[best], desk.decks)
                lessons.best_chances[line] = judge_position(judge, position, desk.guesses[foe.seat], desk)
            board, me, foe = following
            line += 1
        _look_back(lessons, first, line, trace)
    return line


@kernel
def write_inputs(segments: Floats, words: Ints, guesses: Floats, lines: Ints, inputs: Floats) -> None:
    """The features of some lessons. Each slot's segment spills to the right, where the next one overwrites it."""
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
