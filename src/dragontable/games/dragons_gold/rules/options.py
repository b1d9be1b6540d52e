"""The choices that a table makes before it plays."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

import msgspec

from dragontable.core.errors import OptionError
from dragontable.core.text import fold, quote
from dragontable.games.dragons_gold.rules.components import Dragon
from dragontable.games.dragons_gold.rules.deck import read_dragons

Scoring = Literal["basic", "advanced"]
Division = Literal["negotiate", "choose"]
Magic = Literal["off", "on"]

CHOICES = {"scoring": get_args(Scoring), "division": get_args(Division), "magic": get_args(Magic)}


class GoldOptions(msgspec.Struct, frozen=True):
    scoring: Scoring = "basic"
    division: Division = "negotiate"
    magic: Magic = "off"
    dragons: tuple[Dragon, ...] | None = None
    """The player's own deck, weakest first, or None for the built-in one."""


def read_options(options: Mapping[str, object]) -> GoldOptions:
    values: dict[str, Any] = {}
    for key, value in options.items():
        if key == "dragons":
            values[key] = None if value is None else weakest_first(read_dragons(value))
        elif key in CHOICES:
            values[key] = read_choice(key, value)
        else:
            raise OptionError(f"Dragon's Gold has no option {quote(key)}: it has {', '.join(CHOICES)} and dragons")
    return GoldOptions(**values)


def read_choice(key: str, value: object) -> Any:
    if key == "magic" and isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str) and (choice := fold(value).strip()) in CHOICES[key]:
        return choice
    raise OptionError(f"{key} is {' or '.join(CHOICES[key])}, not {quote(value)}")


def weakest_first(dragons: tuple[Dragon, ...]) -> tuple[Dragon, ...]:
    """Options are shown to everyone, so they must not hold the order of the deal."""
    return tuple(sorted(dragons, key=msgspec.structs.astuple))
