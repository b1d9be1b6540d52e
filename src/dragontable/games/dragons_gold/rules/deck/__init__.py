"""A player's own dragons: from a spreadsheet's file, from text, or from a list.

A deck is read as it was meant, or refused with the row and the cause.
"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from dragontable.core.errors import OptionError
from dragontable.core.text import decode
from dragontable.games.dragons_gold.rules.components import Dragon
from dragontable.games.dragons_gold.rules.deck.checks import FIELDS, MAX_DRAGONS, Entry, check_deck, deck_error
from dragontable.games.dragons_gold.rules.deck.sheet import read_sheet

__all__ = ["MAX_DRAGONS", "read_dragons"]

MAX_FILE_SIZE = 100_000

# What spreadsheets on Windows save in Japan, Taiwan and the West.
_CODE_PAGES = ("cp932", "cp950", "cp1252")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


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
        return check_deck(read_sheet(_text(source)))
    if isinstance(source, list | tuple):
        return check_deck(_entry(number, item) for number, item in enumerate(source, 1))
    raise OptionError("dragons must be a CSV file, its text, or a list of (strength, shown, hidden)")


def _text(source: bytes | str) -> str:
    if len(source) > MAX_FILE_SIZE:
        cause = f"the deck is too long: the limit is {MAX_FILE_SIZE:,} bytes"
        raise deck_error(None, "too_long", cause, most=MAX_FILE_SIZE)
    if isinstance(source, str):
        return source
    if source.startswith(_WORKBOOKS):
        raise deck_error(None, "workbook", "this is a workbook, not text: save the sheet as CSV")
    text = decode(source, _CODE_PAGES, sample=2048)
    if text is None:
        raise deck_error(None, "encoding", "this is not text in a known encoding: save the sheet as CSV in UTF-8")
    return text


def _entry(number: int, item: object) -> Entry:
    if isinstance(item, dict):
        return Entry(number, [item.get(name, "") for name in FIELDS], item.get("copies", 1))
    values: Sequence[object] = item if isinstance(item, list | tuple) else [item]
    if isinstance(item, Dragon):
        values = item.strength, item.shown, item.hidden
    elif isinstance(item, str):
        values = item.split("/", 10)
    return Entry(number, values)
