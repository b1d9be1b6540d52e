"""From a view and beliefs about it to the form that the kernels take. Importing this imports Numba."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Self

import numpy as np

from dragontable.core.kernels.dice import new_dice
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots import boards, gems
from dragontable.games.dragons_gold.bots.kernels import appraisal, hunt, layout, model
from dragontable.games.dragons_gold.bots.kernels.layout import (
    EXTRA,
    HAVE_ROBBED,
    HELD,
    IN_BAG,
    TREASURE,
    Buffers,
    Floats,
    Ints,
)
from dragontable.games.dragons_gold.bots.network import Networks, in_use
from dragontable.games.dragons_gold.bots.outlook import UNSEEN_POINTS, Beliefs
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.splits import EVEN_PART
from dragontable.games.dragons_gold.rules.components import Dragon
from dragontable.games.dragons_gold.rules.moves import Attack, Cast
from dragontable.games.dragons_gold.rules.options import GoldOptions, weakest_first
from dragontable.games.dragons_gold.rules.tokens import Tokens
from dragontable.games.dragons_gold.rules.view import GoldView

NOISE = 0.08
"""In log-odds. Real players slip, and counting on their best reply would be a mistake."""
_SURE = 1e-4
BEST_TRUST = 0.99
"""Even among good slayers, a loot burns now and then."""


def new_buffers(
    networks: Networks,
    options: GoldOptions,
    trust: Sequence[float] | Floats,
    deck: Sequence[Dragon],
    rng: np.random.Generator,
) -> Buffers:
    buffers, players = np.zeros(1, layout.BUFFERS)[0], len(trust)
    buffers["players"], buffers["even"] = players, EVEN_PART[options.division]
    buffers["card"] = model.CARD_POINTS if options.magic == "on" else -1
    buffers["noise"] = NOISE
    buffers["is_advanced"] = options.scoring == "advanced"
    buffers["trust"][:players] = 1 if options.division == "choose" else np.minimum(trust, BEST_TRUST)
    buffers["majorities"], buffers["reach"] = networks.majorities(players, options.scoring), _reach(players)
    cards = [(card.strength, card.shown, card.hidden) for card in weakest_first(tuple(deck))]
    buffers["deck"][: len(deck)], buffers["dice"] = np.reshape(cards, (-1, 3)), new_dice(rng)
    return buffers


@cache
def _reach(players: int) -> Floats:
    return np.array([gems.reach(to_come, players) for to_come in range(layout.MOST_OF_A_GEM + 1)])


def screens(world: Ints) -> Ints:
    """A view of a world's screens, by seat and kind."""
    return world[HELD:TREASURE].reshape(-1, layout.KINDS)


def add_points(world: Ints, seat: int, points: float) -> None:
    world[EXTRA + seat] += round(100 * points)


class Worlds:
    """One position, and others that moves make of it. A world is a row of numbers: see `kernels.layout`."""

    def __init__(self, view: GoldView, beliefs: Beliefs, bag: Tokens, buffers: Buffers) -> None:
        self._players, self._layers, self._buffers = len(view.seats), in_use().hunt_layers, buffers
        self._view, self._unseen = view, beliefs.unseen
        self._card_points = model.card_points(beliefs.game_left) * (view.options.magic == "on")
        self.start = start = np.zeros(layout.WORLD_SIZE, np.int64)
        start[:HELD] = boards.board_of(view)
        screens(start)[: self._players] = [screen.counts for screen in beliefs.screens]
        screens(start)[:, layout.BLACK] = [seat == beliefs.diamond for seat in range(layout.MOST_SEATS)]
        start[TREASURE:EXTRA] = np.ravel([*(lair.treasure.counts for lair in view.lairs), bag.counts])
        for seat, player in enumerate(view.seats):
            add_points(start, seat, player.spell_count * self._card_points + UNSEEN_POINTS * beliefs.unseen[seat])
        if kill := view.kill:
            # A strength of 1 makes it fall before any other, and its hidden treasure is in the loot.
            start[model.STRENGTH + kill.lair - 1], start[model.HIDDEN + kill.lair - 1] = 1, 0
            self._loot(start)[:] = kill.loot.counts
            start[HAVE_ROBBED] = 0 if kill.loot else ~sum(1 << thief for thief in kill.thieves)

    @classmethod
    def recalled(cls, view: GoldView, recall: Recall, rng: np.random.Generator) -> Self:
        buffers = new_buffers(in_use(), view.options, recall.trust, recall.deck, rng)
        buffers["noise"][recall.seat] = _SURE
        return cls(view, recall.outlook.beliefs, recall.bag, buffers)

    def guess(self, rng: np.random.Generator) -> Ints:
        """The start, with a kind drawn for each token that changed hands out of sight."""
        world, taken = self.start.copy(), []
        for seat in np.argsort(self._unseen, kind="stable").tolist():
            screen = screens(world)[seat]
            for _ in range(min(-self._unseen[seat], screen.sum())):
                taken.append(rng.choice(np.repeat(np.arange(layout.KINDS), screen)))
                screen[taken[-1]] -= 1
            for _ in range(self._unseen[seat]):
                screen[taken.pop(rng.integers(len(taken))) if taken else 0] += 1
            add_points(world, seat, -UNSEEN_POINTS * self._unseen[seat])
        return world

    def after(self, move: Attack | Cast | None) -> Ints:
        world = self.start.copy()
        if move:
            world[:HELD] = boards.after(world[:HELD].tolist(), move)
        return world

    def shared(self, world: Ints, shares: Mapping[Seat, Tokens]) -> Ints:
        """After the loot on the table has gone behind the screens."""
        world = world.copy()
        self._loot(world)[:] = 0
        for seat, share in shares.items():
            screens(world)[seat] += share.counts
            if world[model.PLACE + 4 * seat + model.WIZARD] == self._fallen:
                add_points(world, seat, share.red * self._card_points)
        return world

    @staticmethod
    def robbed(world: Ints, thief: int, victim: int, kind: int) -> Ints:
        """After a theft. A thief who robs itself spares everybody."""
        world = world.copy()
        screens(world)[victim, kind] -= 1
        screens(world)[thief, kind] += 1
        world[HAVE_ROBBED] |= 1 << thief
        return world

    def look(self, worlds: Ints) -> Floats:
        """By world and seat, the chance of winning once the turn's attacks are made. It makes them, in place."""
        chances, buffers = np.empty((len(worlds), self._players)), self._buffers
        buffers["world"] = self.start
        appraisal.weigh_stakes(buffers)
        for number, world in enumerate(worlds):
            buffers["world"] = world
            hunt.finish_turn(buffers, self._layers)
            world[:], chances[number] = buffers["world"], buffers["chances"][: self._players]
        return chances

    def play_out(self, worlds: Ints, runs: int, weights: Sequence[float]) -> Floats:
        """By world, play-out and seat: the chances after each of the next turns, times its weight."""
        chances = np.zeros((len(worlds), runs, self._players))
        hunt.play_out(worlds, self._buffers, self._layers, np.array(weights, float), chances)
        return chances

    @property
    def _fallen(self) -> int:
        assert self._view.kill
        return self._view.kill.lair - 1

    def _loot(self, world: Ints) -> Ints:
        return np.asarray(world[TREASURE:IN_BAG].reshape(4, -1)[self._fallen])
