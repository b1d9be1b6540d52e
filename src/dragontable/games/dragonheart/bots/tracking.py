"""A particle filter on one seat's hand and style of play, which weights each by how well it explains the moves.

It is shown only the cards that all have seen played. Importing this imports Numba.
"""

import math
from collections import OrderedDict
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dragontable.games.dragonheart.rules.events import Event, Played

from .kernels import rules
from .kernels.evaluate import new_buffers
from .kernels.styles import STYLES, weigh_move
from .kernels.tables import CARD_MASK, CARD_SHIFT, COUNT, EFFECTS, HAND_SIZE, PLAYED, WHOLE_DECK, Ints
from .network import Networks
from .position import follow, pack_move, plays_in

Weights = NDArray[np.float64]

_TRACKED = 1200  # hands; more read no better
_NEW_STYLE = 0.01  # the chance that a player changes style between two turns
_STRAYS, _STRAY_WEIGHT = 24, 0.005  # fresh hands at each move, in case none of those that are tracked fits it
_SPARE = 2  # times as many hands are kept between two draws, where they cost little
_MOST_KEPT = 256


class Hands(NamedTuple):
    packed: Ints
    weights: Weights  # a line for each hand, and a column for each style


class Belief(NamedTuple):
    """What is known of a seat after its move."""

    kept: Hands  # before it drew
    draws: int
    unplayed: int

    @property
    def styles(self) -> Weights:
        return np.asarray(self.kept.weights.sum(axis=0))

    def hands(self, rng: np.random.Generator) -> tuple[Ints, Weights]:
        """The hands that it may have drawn to, and the chance of each."""
        kept = Hands(self.kept.packed, self.kept.weights.sum(axis=1, keepdims=True))
        packed, weights = _thin(_draw(kept, self.draws, self.unplayed, _TRACKED, rng), 2 * _TRACKED, rng)
        return packed, weights[:, 0] / weights.sum()


_START = Belief(Hands(np.zeros(1, np.int64), np.ones((1, len(STYLES))) / len(STYLES)), HAND_SIZE, WHOLE_DECK)
# Bots keep no state, so this saves going through a game's moves again at each turn.
_kept: OrderedDict[tuple[Networks, tuple[Played, ...]], Belief] = OrderedDict()


def track(networks: Networks, history: Sequence[Event], seat: int, deadline: float = math.inf) -> Belief | None:
    """Go through a seat's moves. None if it has made none, or if time runs out: the next call goes on from there."""
    plays = plays_in(history)
    belief, waiting = None, []
    for end in range(len(plays), 0, -1):
        if plays[end - 1].seat == seat:
            if belief := _kept.get((networks, plays[:end])):
                break
            waiting.append(plays[:end])
    for so_far in reversed(waiting):
        if perf_counter() > deadline:
            return None
        belief = _kept[networks, so_far] = _update(networks, belief or _START, so_far)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return belief


def _update(networks: Networks, belief: Belief, plays: tuple[Played, ...]) -> Belief:
    """Take in the last of the plays. Its random numbers come from them alone, so that what is kept changes nothing."""
    position, guesses = follow(networks.reader, plays[:-1])
    board, me, foe, _ = position
    move = pack_move(board, plays[-1])
    played, rng = int(EFFECTS[move, PLAYED]), np.random.default_rng([len(plays), move])
    hands = _draw(belief.kept, belief.draws, belief.unplayed, _TRACKED, rng, played)
    others = me.held + (me.returned != 0) - EFFECTS[move, COUNT]
    strays = _draw(Hands(np.array([played]), belief.styles[None]), others, belief.unplayed, _STRAYS, rng)
    strays = _thin(strays, _STRAYS, rng)
    hands = Hands(np.append(hands.packed, strays.packed), np.vstack([hands.weights, _STRAY_WEIGHT * strays.weights]))
    packed, weights = _thin(hands, _TRACKED, rng)
    returned = np.zeros_like(packed)
    if me.returned:
        lines, cards, copies = _each_card(packed - played)
        chosen, weights = _thin(Hands(np.arange(len(lines)), weights[lines] * copies[:, None]), _TRACKED, rng)
        packed, returned = packed[lines[chosen]], cards[chosen]
    chances = np.empty((len(packed), len(STYLES)), np.float32)
    held = np.column_stack([packed - returned, returned])
    weigh_move(networks.player.layers, position, guesses[foe.seat], move, held, new_buffers(), chances)
    weights = weights * chances
    weights = (1 - _NEW_STYLE) * weights + _NEW_STYLE * weights.mean(axis=1, keepdims=True)
    return Belief(
        Hands(packed - played, weights / weights.sum()), rules.play(board, me, move)[2], belief.unplayed - played
    )


def _each_card(sets: Ints) -> tuple[Ints, Ints, Ints]:
    """For each different card in each packed set: the set's number, the card, and how many copies there are."""
    counts = sets[:, None] >> CARD_SHIFT & CARD_MASK
    lines, cards = counts.nonzero()
    return lines, 1 << CARD_SHIFT[cards], counts[lines, cards]


def _draw(hands: Hands, draws: int, unplayed: int, most: int, rng: np.random.Generator, needed: int = 0) -> Hands:
    """The hands after some draws, but only those with the `needed` cards. Their weights add up to 1, if any is left."""
    for later in range(draws - 1, -1, -1):
        packed, weights = _thin(hands, _SPARE * most, rng)
        lines, cards, copies = _each_card(unplayed - packed)
        hands = _merge(_within_reach(Hands(packed[lines] + cards, weights[lines] * copies[:, None]), needed, later))
    packed, weights = _within_reach(hands, needed, 0)
    return Hands(packed, weights / weights.sum())


def _within_reach(hands: Hands, needed: int, draws: int) -> Hands:
    """Those that have the needed cards, or may have after some more draws."""
    missing = np.zeros_like(hands.packed)
    for shift, mask in zip(CARD_SHIFT, CARD_MASK, strict=True):
        if copies := needed >> shift & mask:
            missing += np.maximum(copies - (hands.packed >> shift & mask), 0)
    return Hands(hands.packed[missing <= draws], hands.weights[missing <= draws])


def _merge(hands: Hands) -> Hands:
    order = hands.packed.argsort(kind="stable")
    firsts = np.flatnonzero(np.diff(hands.packed[order], prepend=-1))
    return Hands(hands.packed[order[firsts]], np.add.reduceat(hands.weights[order], firsts))


def _thin(hands: Hands, most: int, rng: np.random.Generator) -> Hands:
    """Keep the heavy hands as they are, and an even sample of the light ones with the weight of all of them."""
    if len(hands.packed) <= most:
        return hands
    totals = np.einsum("ij->i", hands.weights)
    light = totals.sum() / most
    for _ in range(4):
        light *= np.minimum(totals / light, 1).sum() / most
    chances = np.minimum(totals / light, 1)
    chosen = np.diff(np.floor(chances.cumsum() + rng.random()), prepend=0) > 0
    return Hands(hands.packed[chosen], hands.weights[chosen] / chances[chosen, None])
