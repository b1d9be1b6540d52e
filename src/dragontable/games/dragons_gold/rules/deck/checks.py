"""What makes a deck fit to play with."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dragontable.core.errors import OptionError, detailed
from dragontable.core.text import quote, shorten
from dragontable.games.dragons_gold.rules.components import LAIRS, Dragon

MAX_DRAGONS = 100
MAX_STRENGTH = 30
"""All twelve adventurers of the smallest table together."""
MAX_TREASURE = 30
"""Shown or hidden, so that the bag covers the first four dragons."""

FIELDS = ("strength", "shown", "hidden")

_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{1,18})?(e\+?\d{1,2})?", re.ASCII)


class Entry(NamedTuple):
    """A row that stands for a dragon, still unchecked. Its `values` are in the order of `FIELDS`."""

    row: int
    values: Sequence[object]
    copies: object = 1


def deck_error(row: int | None, reason: str, cause: str, **values: str | int) -> OptionError:
    return detailed(OptionError(f"row {row}: {cause}" if row else cause), f"deck.{reason}", row, **values)


def number_in(cell: str) -> float | None:
    """A number as spreadsheets write it, with a decimal point or comma."""
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def check_deck(entries: Iterable[Entry]) -> tuple[Dragon, ...]:
    dragons: list[Dragon] = []
    for entry in entries:
        dragons += [_check_dragon(entry)] * _check_value(entry.row, "copies", entry.copies, 0, MAX_DRAGONS)
        if len(dragons) > MAX_DRAGONS:
            raise deck_error(entry.row, "too_many", f"a deck can have at most {MAX_DRAGONS} dragons", most=MAX_DRAGONS)
    if len(dragons) < len(LAIRS):
        cause = (
            f"a deck needs at least {len(LAIRS)} dragons, one for each lair, and this has {len(dragons)}: "
            "give a row of strength, shown, hidden for each"
        )
        raise deck_error(None, "too_few", cause, least=len(LAIRS), count=len(dragons))
    return tuple(dragons)


def _check_dragon(entry: Entry) -> Dragon:
    row, values, _ = entry
    if len(values) != len(FIELDS):
        cause = f"a dragon has 3 values (strength, shown, hidden), not {len(values)}"
        advice = "; with other columns, add that header" if len(values) > len(FIELDS) else ""
        raise deck_error(row, "values", cause + advice, count=len(values))
    dragon = Dragon(
        _check_value(row, "strength", values[0], 1, MAX_STRENGTH),
        _check_value(row, "shown", values[1], 0, MAX_TREASURE),
        _check_value(row, "hidden", values[2], 0, MAX_TREASURE),
    )
    if not dragon.shown + dragon.hidden:
        raise deck_error(row, "no_treasure", "the dragon has no treasure at all")
    return dragon


def _check_value(row: int, column: str, cell: object, least: int, most: int) -> int:
    text = quote(cell) if isinstance(cell, int) and cell.bit_length() > 128 else str(cell).strip()
    if not text:
        raise deck_error(row, "missing", f"{column} is missing", column=column)
    value = number_in(text)
    if value is None or not (value.is_integer() and least <= value <= most):
        cause = f"{column} must be a whole number from {least} to {most}, not {quote(text)}"
        raise deck_error(row, "range", cause, column=column, least=least, most=most, value=shorten(text))
    return int(value)
