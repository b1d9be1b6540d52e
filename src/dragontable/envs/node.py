"""A node of the game tree as OpenSpiel has it, where the caller plays chance one item at a time."""

from collections import Counter
from collections.abc import Hashable, Sequence
from copy import copy
from functools import cache
from itertools import accumulate, chain, pairwise
from random import Random
from typing import Any, Self

import msgspec

from dragontable.core.errors import DragontableError, IllegalMoveError, Refusal
from dragontable.core.seats import Seat
from dragontable.envs.coding import coding_of
from dragontable.envs.episode import Episode
from dragontable.games.registry import GAMES


class Setup(msgspec.Struct, frozen=True):
    game: str
    players: int
    options: msgspec.Struct


@cache
def outcomes(setup: Setup) -> tuple[Hashable, ...]:
    """All that chance can draw. An outcome's number is its place here."""
    return tuple(dict.fromkeys(chain.from_iterable(coding_of(setup.game).piles(setup.options))))


class Node:
    """`episode` is None until every pile has been stacked, top first."""

    def __init__(self, setup: Setup, episode: Episode | None = None) -> None:
        self.setup = setup
        self.episode = episode
        self.drawn: tuple[Any, ...] = ()
        self.actions: tuple[tuple[tuple[int, int], ...], ...] = ((),) * setup.players
        """What each seat did, and how many events it had seen by then. Waiting and drafting leave no event."""

    def odds(self) -> list[tuple[int, float]]:
        left = self._left()
        total = left.total()
        return [(number, left[item] / total) for number, item in enumerate(outcomes(self.setup)) if left[item]]

    def draw(self, outcome: int) -> None:
        setup, episode, items = self.setup, self.episode, outcomes(self.setup)
        if not 0 <= outcome < len(items) or not self._left()[items[outcome]]:
            raise IllegalMoveError(Refusal.NOT_NOW, f"chance has no outcome {outcome} now")
        self.drawn += (items[outcome],)
        if episode:
            lot = episode.state.lot()
            if len(self.drawn) == lot.size:
                episode.state.play_chance(lot.outcome(self.drawn))
                episode.move_on()
                self.drawn = ()
        elif len(self.drawn) == (ends := _ends(self._piles()))[-1]:
            piles = [self.drawn[start:end] for start, end in pairwise(ends)]
            deal = coding_of(setup.game).make_deal(setup.players, setup.options, piles)
            self.episode, self.drawn = Episode(setup.game, deal.start()), ()

    def step(self, seat: Seat, action: int) -> None:
        assert self.episode
        done = (len(self.episode.state.journal.history(seat)), action)
        self.episode.step(action)
        self.actions = (*self.actions[:seat], (*self.actions[seat], done), *self.actions[seat + 1 :])

    def resample(self, seat: Seat, rng: Random) -> "Node":
        """A world that the seat can't tell from this one. The others remember only what was public."""
        episode = self.episode
        if not episode or episode.state.chance_is_due:
            raise DragontableError("a state can't be resampled at a chance node")
        world = GAMES[self.setup.game].sample_world(episode.observe(seat), rng)
        world.journal.keep_private(seat, episode.state.journal.history(None))
        twin = Node(self.setup, episode.moved_to(world, seat))
        twin.actions = tuple(done if other == seat else () for other, done in enumerate(self.actions))
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        twin = copy(self)
        if self.episode:
            twin.episode = self.episode.moved_to(self.episode.state.copy(), self.episode.seat)
        return twin

    def _piles(self) -> Sequence[Sequence[Hashable]]:
        return coding_of(self.setup.game).piles(self.setup.options)

    def _left(self) -> Counter[Hashable]:
        if self.episode:
            return Counter(self.episode.state.lot().items) - Counter(self.drawn)
        piles = self._piles()
        spans = zip(piles, pairwise(_ends(piles)), strict=True)
        pile, start = next((pile, start) for pile, (start, end) in spans if len(self.drawn) < end)
        return Counter(pile) - Counter(self.drawn[start:])


def _ends(piles: Sequence[Sequence[Hashable]]) -> list[int]:
    return list(accumulate(map(len, piles), initial=0))
