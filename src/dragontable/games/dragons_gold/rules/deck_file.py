"""A player's own dragons: from a spreadsheet's file, from text, or from a list."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from dragontable.core.errors import OptionError
from dragontable.core.text import fold, quote, split_lines, unicode_encoding
from dragontable.games.dragons_gold.rules.components import LAIRS, Dragon

MAX_FILE_SIZE = 100_000
MAX_DRAGONS = 100
MAX_STRENGTH = 30
"""All twelve adventurers of the smallest table together."""
MAX_TREASURE = 30
"""Shown or hidden, so that the bag covers the first four dragons."""

_COLUMNS = {
    "strength": ("strength", "強さ", "力量", "強度"),
    "shown": ("shown", "visible", "表", "公開"),
    "hidden": ("hidden", "裏", "隠", "隱"),
}
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{1,18})?(e\+?\d{1,2})?", re.ASCII)
# A spreadsheet's error, such as #DIV/0!, starts with # too, and must not be passed over as a comment.
_REMARK = re.compile(r"#(\s|#|$)|```|:?---")
_DRAGON = re.compile(r"\d+/\d+/\d+", re.ASCII)

Row = tuple[int, Sequence[object]]


def read_dragons(source: object) -> tuple[Dragon, ...]:
    """A deck from a `Path`, a file's bytes or text, or a list of (strength, shown, hidden)."""
    if isinstance(source, PathLike):
        path = Path(source)
        try:
            with path.open("rb") as file:
                return read_dragons(file.read(MAX_FILE_SIZE + 1))
        except OSError as error:
            raise OptionError(f"can't read the deck {path}: {error.strerror}") from None
        except OptionError as error:
            raise OptionError(f"{path}: {error}") from None
    if isinstance(source, bytes | str):
        if len(source) > MAX_FILE_SIZE:
            raise OptionError(f"the deck is too long: the limit is {MAX_FILE_SIZE:,} bytes")
        return _check_deck(_table(_decode(source) if isinstance(source, bytes) else source))
    if isinstance(source, list | tuple):
        return _check_deck((number, _values(item)) for number, item in enumerate(source, 1))
    raise OptionError("dragons must be a CSV file, its text, or a list of (strength, shown, hidden)")


def _decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise OptionError("this is a workbook, not text: save the sheet as CSV")
    readings = []
    for encoding in (unicode_encoding(data), "cp932", "cp950", "latin-1"):
        try:
            readings.append(data.decode(encoding))
        except UnicodeDecodeError:
            continue
    # Digits are the same in all of them, so only the header tells the encodings apart.
    return next((text for text in readings if any(word in text for word in _COLUMNS["strength"])), readings[0])


def _values(item: object) -> Sequence[object]:
    if isinstance(item, Dragon):
        return item.strength, item.shown, item.hidden
    if isinstance(item, dict):
        return [item.get(name, "") for name in _COLUMNS]
    if isinstance(item, str):
        return item.split("/")
    return item if isinstance(item, list | tuple) else [item]


def _table(text: str) -> Iterator[Row]:
    """The rows that stand for dragons, with their cells in the order strength, shown, hidden."""
    lines = split_lines(fold(text))
    if all(_DRAGON.fullmatch(word) for line in lines for word in line.split()):
        yield from enumerate((word.split("/") for line in lines for word in line.split()), 1)
        return
    rows = max((_split(lines, separator) for separator in ",;\t|/ "), key=_tidiness)
    places = next(filter(None, (_find_columns(cells) for _, cells in rows)), None)
    started = False
    for number, cells in rows:
        filled = [cell for cell in cells if cell]
        if not filled or (_REMARK.match(filled[0]) and not any(map(_NUMBER.fullmatch, filled))):
            continue
        if _find_columns(cells):
            started = True
        elif started or _is_dragon(filled, typos=0 if places else 1):
            started = True
            yield number, [cells[place] if place < len(cells) else "" for place in places] if places else _trim(cells)


def _split(lines: list[str], separator: str) -> list[tuple[int, list[str]]]:
    if separator == " ":
        return [(number, line.split()) for number, line in enumerate(lines, 1)]
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []
    return [(number, [cell.strip().lstrip("'") for cell in cells]) for number, cells in enumerate(rows, 1)]


def _tidiness(rows: list[tuple[int, list[str]]]) -> int:
    return sum(min(3, sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)) ** 2 for _, cells in rows)


def _is_dragon(filled: list[str], typos: int) -> bool:
    """Tells the first dragon from a title. With no header to go by, a mistyped one is reported and not dropped."""
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in filled)
    return numbers >= 2 and numbers >= len(filled) - typos


def _find_columns(cells: list[str]) -> list[int] | None:
    places = [
        next((place for place, cell in enumerate(cells) if any(word in cell for word in words)), -1)
        for words in _COLUMNS.values()
    ]
    return places if -1 not in places and len(set(places)) == len(places) else None


def _trim(cells: list[str]) -> list[str]:
    filled = [place for place, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1]


def _check_deck(rows: Iterable[Row]) -> tuple[Dragon, ...]:
    dragons: list[Dragon] = []
    for number, cells in rows:
        try:
            if len(dragons) == MAX_DRAGONS:
                raise OptionError(f"a deck can have at most {MAX_DRAGONS} dragons")
            dragons.append(_check_dragon(cells))
        except OptionError as error:
            raise OptionError(f"row {number}: {error}") from None
    if len(dragons) < len(LAIRS):
        raise OptionError(
            f"a deck needs at least {len(LAIRS)} dragons, one for each lair, and this has {len(dragons)}: "
            "give a row of strength, shown, hidden for each"
        )
    return tuple(dragons)


def _check_dragon(cells: Sequence[object]) -> Dragon:
    if len(cells) != len(_COLUMNS):
        raise OptionError(
            f"a dragon has 3 values (strength, shown, hidden), not {len(cells)}; with other columns, add that header"
        )
    dragon = Dragon(
        _check_value("strength", cells[0], 1, MAX_STRENGTH),
        _check_value("shown", cells[1], 0, MAX_TREASURE),
        _check_value("hidden", cells[2], 0, MAX_TREASURE),
    )
    if not dragon.shown + dragon.hidden:
        raise OptionError("the dragon has no treasure at all")
    return dragon


def _check_value(name: str, cell: object, least: int, most: int) -> int:
    text = str(cell).strip()
    if not text:
        raise OptionError(f"{name} is missing")
    value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else -1.0
    if not (value.is_integer() and least <= value <= most):
        raise OptionError(f"{name} must be a whole number from {least} to {most}, not {quote(text)}")
    return int(value)
