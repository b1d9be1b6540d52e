"""Which games a run consists of. Every game follows from the plan and its own number, wherever it is played."""

import math
import secrets
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import combinations, combinations_with_replacement, count, islice
from random import Random
from typing import Any

import msgspec

from dragontable.core.errors import OptionError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Rules
from dragontable.core.seats import MAX_NAME_LENGTH
from dragontable.core.text import quote
from dragontable.gamekit.parts import Statistic
from dragontable.games.registry import find_rules, parts_of
from dragontable.games.start import check_players, deal_game, local_options

USUAL_GAMES = 100
MAX_GAMES = 1_000_000_000
MAX_LINEUPS = 10_000
MAX_SEED = 2**63 - 1

Lineup = tuple[int, ...]
"""Bots, by their place in `Plan.bots`, in the order of their seats."""


class Fixture(msgspec.Struct, frozen=True):
    """One game to be played. Numbers count from 1."""

    number: int
    deal: int
    seats: Lineup


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any]
    bots: tuple[str, ...]
    players: int
    seed: int
    games: int
    """For each line-up."""
    timeout: float | None = None
    """The seconds that a move may take, or None for the usual limits."""

    @property
    def rules(self) -> Rules:
        return find_rules(self.game)

    @property
    def statistic(self) -> Statistic | None:
        return parts_of(self.rules).statistic

    @property
    def total(self) -> int:
        return self.games * len(self.lineups())

    def lineups(self) -> list[Lineup]:
        """Every way to fill a table with as many different bots as there is room for."""
        bots = range(len(self.bots))
        if len(bots) >= self.players:
            return list(combinations(bots, self.players))
        return [(*bots, *again) for again in combinations_with_replacement(bots, self.players - len(bots))]

    def fixtures(self, done: int = 0) -> Iterator[Fixture]:
        """The games after the first `done`. A plan with more games starts with the same ones."""
        lineups = self.lineups()
        for number in islice(count(done), max(0, self.total - done)):
            meeting, lineup = divmod(number, len(lineups))
            deal, shift = divmod(meeting, self.players)
            bots = lineups[lineup]
            yield Fixture(number + 1, deal + 1, bots[-shift:] + bots[:-shift])

    def seed_for(self, *purpose: object) -> int:
        """A seed that tells nothing of the others, and is small enough for any library."""
        return int.from_bytes(blake2b(repr((self.seed, *purpose)).encode(), digest_size=4).digest())

    def start(self, fixture: Fixture) -> OpenGame:
        rules = self.rules
        names = [self.bots[bot][-MAX_NAME_LENGTH:] for bot in fixture.seats]
        options = msgspec.convert(self.options, rules.options_type)
        return deal_game(rules, self.players, options, Random(f"{self.seed} {fixture.deal}"), names)


def make_plan(
    game: str,
    bots: Sequence[str],
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    options: Mapping[str, object] | None = None,
) -> Plan:
    """An arena with a seat for each bot or, given `players`, a league at tables of that size."""
    rules = find_rules(game)
    players = len(bots) if players is None else players
    check_players(rules, players)
    _check_bots(bots, players)
    games = math.ceil(USUAL_GAMES / players) * players if games is None else games
    if not 1 <= games <= MAX_GAMES:
        raise OptionError(f"the number of games is from 1 to {MAX_GAMES:,}, not {games}")
    if timeout is not None and not 0 < timeout < math.inf:
        raise OptionError(f"the timeout is a number of seconds above 0, not {timeout}")
    if seed is not None and abs(seed) > MAX_SEED:
        raise OptionError(f"a seed is a whole number of at most {MAX_SEED}")
    return Plan(
        game=rules.name,
        options=msgspec.json.decode(msgspec.json.encode(local_options(rules, options or {}))),
        bots=tuple(bot.strip() for bot in bots),
        players=players,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        games=games,
        timeout=timeout,
    )


def _check_bots(bots: Sequence[str], players: int) -> None:
    if len(bots) < 2:
        raise OptionError("a league needs at least two bots")
    if math.comb(len(bots), players) > MAX_LINEUPS:
        raise OptionError(f"{len(bots)} bots make more than {MAX_LINEUPS:,} line-ups of {players}")
    for bot in bots:
        if not bot.strip() or not bot.strip().isprintable():
            raise OptionError(f"{quote(bot)} is not the name of a bot")
