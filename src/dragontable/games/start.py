"""Starting a game, from a shuffle or from a record."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

import msgspec

from dragontable.core import record
from dragontable.core.errors import OptionError, RecordWarning
from dragontable.core.game import Game, OpenGame
from dragontable.core.rules import Rules
from dragontable.core.seats import LETTERS, check_name
from dragontable.core.text import quote
from dragontable.games.registry import find_rules

_DEFAULT_NAMES = tuple(f"Seat {letter}" for letter in LETTERS)


def new_game(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    **options: object,
) -> Game:
    """Shuffle and deal. Raises `OptionError` for a game, player count, name or option that can't be used."""
    rules = find_rules(game)
    return deal_game(rules, players, local_options(rules, options), Random(seed), names)


def read_record(text: str | bytes, *, seed: int | None = None) -> Game:
    """The game where the record stops, ready to be played on. `seed` decides any chance still to come."""
    game, notes = open_record(text, Random(seed))
    for note in notes:
        warnings.warn(note, RecordWarning, stacklevel=2)
    game.draw_chance()
    return game


def deal_game(
    rules: Rules, players: int | None, options: msgspec.Struct, rng: Random, names: Sequence[str] | None = None
) -> OpenGame:
    """`options` come from `rules.read_options` or `local_options`."""
    if players is None:
        players = rules.default_players if names is None else len(names)
    check_players(rules, players)
    if names is not None and (isinstance(names, str) or len(names) != players):
        raise OptionError(f"names must be a list of {players}, one for each player")
    checked = _DEFAULT_NAMES[:players] if names is None else [check_name(name) for name in names]
    return OpenGame(rules, rules.deal(players, options, rng), checked, rng)


def open_record(text: str | bytes, rng: Random | None = None) -> tuple[OpenGame, list[str]]:
    """The game exactly where the record stops, even if chance is due, and the reader's warnings."""
    return record.replay(text, find_rules, rng or Random())


def check_players(rules: Rules, players: int) -> None:
    if not isinstance(players, int) or players not in rules.players:
        fewest, most = rules.players[0], rules.players[-1]
        allowed = str(most) if fewest == most else f"{fewest} to {most}"
        shown = players if isinstance(players, int) else quote(players)
        raise OptionError(f"{rules.title} is for {allowed} players, not {shown}")


def local_options(rules: Rules, options: Mapping[str, object]) -> msgspec.Struct:
    """Options from this machine's own user, who may name a file. Never for options that came over the network."""
    return rules.read_options(
        {
            key: Path(value) if key in rules.file_options and isinstance(value, str) and _is_path(value) else value
            for key, value in options.items()
        }
    )


def _is_path(text: str) -> bool:
    return "\n" not in text and "\r" not in text and any(letter.isalpha() for letter in text)
