"""The rows above the first dragon. One that may be a header or a dragon is refused, and not passed over."""

import re
from collections.abc import Sequence

from dragontable.core.errors import OptionError
from dragontable.core.text import quote, shorten
from dragontable.games.dragons_gold.rules.deck import words
from dragontable.games.dragons_gold.rules.deck.cells import Row
from dragontable.games.dragons_gold.rules.deck.checks import FIELDS, deck_error, number_in
from dragontable.games.dragons_gold.rules.deck.header import Header, unknown_header

_YEAR = r"(?:19|20)\d\d"
_DATE = rf"{_YEAR}(?:[-/.年]\d\d?(?:[-/.月]\d\d?)?)?|(?:\d\d?[-/.]){{2}}{_YEAR}|\d\d?:\d\d(?::\d\d)?"
_PLAYERS = r"\b(?:\d-)?\d(?= players)|(?<=players): \d(?:-\d)?\b"
# Numbers that are plainly not a dragon's.
_ASIDE = re.compile(rf"(?<!\d)(?:{_DATE})(?!\d)|\b(?:v|version |sheet ?|table )\d[\d.]*|{_PLAYERS}")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"[^\W\d_]+(?:['’]s)?")
_BETWEEN_HEADINGS = re.compile(r"[,;:(\t|/、・]| - |  ")


def may_be_dragon(row: Row, numeric: Sequence[int], separator: str) -> bool:
    """Whether the dragons start here. A mistyped one is then refused for what is wrong with it."""
    if row.is_comment or all(map(words.is_placeholder, row.filled)) or _is_title(row, numeric, separator):
        return False
    has_value = any(number_in(cell) is not None for cell in row.filled)
    return has_value or _count_numbers(row) >= len(FIELDS) or not _WORD.search(row.text)


def check_title(row: Row, numeric: Sequence[int], separator: str) -> None:
    """For a sheet with no header, where this row may be all that tells the order of the columns."""
    has_a_heading_each = separator != " " and sum(bool(_WORD.search(cell)) for cell in row.cells) >= len(FIELDS)
    if all(map(words.is_placeholder, row.filled)) and row.filled == sorted(row.filled):
        return
    if has_a_heading_each and (not row.is_comment or len(row.filled) == len(numeric)):
        raise unknown_header(row)
    if not row.is_comment and not _is_title(row, numeric, separator):
        raise _unclear(row)


def is_dragon_above(row: Row, header: Header) -> bool:
    """Sorting a sheet can move its header down among the dragons. Other rows above a header are titles."""
    values = [number_in(_ASIDE.sub("", row.cell(header.columns[field]))) for field in FIELDS]
    if sum(value is not None for value in values) >= 2:
        return True
    if row.is_comment or all(map(words.is_placeholder, row.filled)):
        return False
    if _count_numbers(row) >= 2 or words.mentions_copies(row.text):
        raise _unclear(row)
    return False


def _is_title(row: Row, numeric: Sequence[int], separator: str) -> bool:
    text = _ASIDE.sub(" ", row.text)
    phrases = [phrase for phrase in _BETWEEN_HEADINGS.split(text) if _WORD.search(phrase)]
    if words.mentions_copies(text) or words.mentions_columns(text, is_alone=len(phrases) == 1):
        return False
    if words.is_title(text):
        has_value = separator != " " and any(_DIGITS.fullmatch(_ASIDE.sub("", cell)) for cell in row.filled)
        return len(phrases) <= 2 and _count_numbers(row) <= 1 and not has_value
    if any(map(str.isnumeric, text)) or words.fields_in(text):
        return False
    if not phrases:
        # A spreadsheet turns 5/4/1 into a date.
        return separator != "/" or text == row.text
    # Too little to head the columns with, and not placed over a later one.
    cells = [column for column, cell in enumerate(row.cells) if _WORD.search(_ASIDE.sub("", cell))]
    is_short = len(phrases) == 1 and len(_WORD.findall(text)) <= 2
    return is_short and all(column <= min(numeric, default=0) for column in cells)


def _count_numbers(row: Row) -> int:
    return len(_DIGITS.findall(_ASIDE.sub(" ", row.text)))


def _unclear(row: Row) -> OptionError:
    cause = (
        f"can't tell what {quote(row.text)} is: put '# ' before a title, write a dragon as three numbers, "
        "or head the columns strength, shown and hidden"
    )
    return deck_error(row.line, "title", cause, value=shorten(row.text))
