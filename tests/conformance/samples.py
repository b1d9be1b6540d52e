"""Random games of every registered game, over its table sizes and the choices of its options."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, get_args

import msgspec
import pytest

from dragontable import make_bot, new_game
from dragontable.core.schedule import play_out
from dragontable.core.seats import SEATS
from dragontable.games.registry import GAMES


class Sample(NamedTuple):
    game: str
    players: int
    options: tuple[tuple[str, str], ...]
    seed: int

    def start(self):
        return new_game(self.game, self.players, seed=self.seed, **dict(self.options))

    def __str__(self):
        return "-".join(map(str, (self.game, self.players, *dict(self.options).values(), self.seed)))


def _samples(rules):
    """Each combination of choices twice, at different table sizes."""
    fields = msgspec.structs.fields(rules.options_type)
    choices = [[(field.name, word) for word in get_args(field.type) if isinstance(word, str)] for field in fields]
    combinations = list(product(*filter(None, choices)))
    for seed in range(max(4, 2 * len(combinations), 2 * len(rules.players))):
        lap, place = divmod(seed, len(combinations))
        yield Sample(rules.name, rules.players[(place // 2 + lap) % len(rules.players)], combinations[place], seed)


SAMPLES = {name: list(_samples(rules)) for name, rules in GAMES.items()}
every_sample = pytest.mark.parametrize("sample", [one for samples in SAMPLES.values() for one in samples], ids=str)
one_sample_of_each_game = pytest.mark.parametrize("sample", [samples[-1] for samples in SAMPLES.values()], ids=str)


@cache
def finished(sample):
    game = sample.start()
    play_out(game, [make_bot(sample.game, "random", seed=sample.seed * 6 + seat) for seat in range(game.players)])
    return game


def positions(sample, count=None):
    """The game again, stopping wherever it waits for a seat, or at about `count` such places."""
    rng, lines = Random(sample.seed), finished(sample).lines()
    game = finished(sample).restart()
    for line in lines:
        game.apply(line)
        if not game.state.chance_is_due and (count is None or game.result or rng.random() < count / len(lines)):
            yield game


def viewers(game):
    return (None, *SEATS[: game.players])
