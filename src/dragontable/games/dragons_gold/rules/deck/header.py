"""A deck's header: which column holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dragontable.core.errors import OptionError
from dragontable.core.text import quote, shorten
from dragontable.games.dragons_gold.rules.deck import words
from dragontable.games.dragons_gold.rules.deck.cells import Row
from dragontable.games.dragons_gold.rules.deck.checks import FIELDS, Entry, deck_error, number_in

_LIKELY_COPIES = {0, *range(2, 21)}
"""To ignore a 1 changes nothing."""
_BRACKETED = re.compile(r"[(\[{【] ?\d\d? ?[)\]}】]")
# Not "3-headed", "1. Red", "D12" or "Red #2".
_NUMBER_FIRST = re.compile(r"(?:^|[(\[])\d\d? +[^\W\d]")
_NUMBER_LAST = re.compile(r"(.*[^\W\d])[\s,:=-]*(?<![a-z])(\d\d?)")


class Header(NamedTuple):
    row: Row
    columns: dict[str, int]
    """For each of `FIELDS`, and for copies if they have a column."""

    def entry(self, row: Row) -> Entry:
        values = [row.cell(self.columns[field]) for field in FIELDS]
        if "copies" not in self.columns:
            return Entry(row.line, values)
        return Entry(row.line, values, row.cell(self.columns["copies"]).strip("x× ") or 1)

    def check(self, rows: Sequence[Row]) -> None:
        """Refuse rows whose other cells could change what the deck is meant to be."""
        others = [column for column in range(len(self.row.cells)) if column not in self.columns.values()]
        numeric = [column for column in others if any(number_in(row.cell(column)) is not None for row in rows)]
        # A cell too many or too few before a value, such as a comma in a name, moves that value to another column.
        can_shift = bool(others) and others[0] < max(self.columns.values())
        width = len(self.row.cells)
        for row in rows:
            extra = [cell for cell in row.cells[width:] if cell]
            is_long = any(number_in(cell) is not None for cell in extra) or (can_shift and bool(extra))
            if is_long or (can_shift and numeric and len(row.cells) <= numeric[-1]):
                cause = f"the row has {len(row.cells)} cells, but the header has {width}"
                raise deck_error(row.line, "ragged", cause, count=len(row.cells), width=width)
            for cell in [*map(row.cell, others), *extra]:
                if words.is_times(cell) or (_BRACKETED.search(cell) and "copies" not in self.columns):
                    raise _looks_like_copies(row, cell)
        if "copies" in self.columns:
            return
        for column in others:
            if words.may_head_names(self.row.cells[column]):
                _check_names(column, rows)
        for column in numeric:
            if self._may_count_copies(column, rows):
                heading = self.row.cells[column] or f"#{column + 1}"
                cause = (
                    f"the column {quote(heading)} holds numbers: head it 'copies' if it counts cards, or else 'notes'"
                )
                raise deck_error(self.row.line, "unknown_column", cause, value=shorten(heading))

    def _may_count_copies(self, column: int, rows: Sequence[Row]) -> bool:
        heading = self.row.cells[column]
        counts = [number_in(row.cell(column)) for row in rows]
        if words.is_label(heading) or not any(count in _LIKELY_COPIES for count in counts):
            return False
        # Programs save their row numbers on the left, with no heading.
        is_numbering = words.is_numbering(heading) if heading else column < min(self.columns.values())
        if is_numbering and len(set(counts)) == len(counts):
            return False
        values = [[number_in(row.cell(self.columns[field])) or 0 for field in FIELDS] for row in rows]
        return counts not in ([sum(row[1:]) for row in values], [sum(row) for row in values])


def read_header(row: Row, numeric: Sequence[int]) -> Header | None:
    """The row as a header, if it is one. `numeric` are the columns that the sheet has numbers in."""
    if sum(number_in(cell) is not None for cell in row.cells) >= len(FIELDS):
        return None
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        if cell and (field := words.field_of(cell)):
            found.setdefault(field, []).append(column)
    missing = [field for field in FIELDS if field not in found]
    if len(missing) > 1:
        return None
    if missing:
        # With two of three named, the third is plain if only one column is left for it.
        left = [column for column in numeric if not any(column in columns for columns in found.values())]
        if len(left) != 1 or any(columns[0] not in numeric for columns in found.values()):
            return None
        heading = row.cell(left[0])
        is_other = words.mentions_total(heading) or words.is_label(heading) or words.mentions_number(heading)
        if heading and is_other and not (missing == ["shown"] and words.is_filler(heading)):
            return None
        found[missing[0]] = left
    return Header(row, {field: _choose(row, field, columns, numeric) for field, columns in found.items()})


def unknown_header(row: Row) -> OptionError:
    cause = (
        f"can't tell the columns from {quote(row.text)}: head them strength, shown and hidden, "
        "or delete this row if they are in that order"
    )
    return deck_error(row.line, "header", cause, value=shorten(row.text))


def _check_names(column: int, rows: Sequence[Row]) -> None:
    """A number at either end of a name may count copies, unless it tells namesakes apart: Red, Red 2."""
    cells = [row.cell(column) for row in rows]
    endings = [_NUMBER_LAST.fullmatch(cell[-200:]) for cell in cells]
    names = Counter(ending[1] if ending else cell for cell, ending in dict(zip(cells, endings, strict=True)).items())
    for row, cell, ending in zip(rows, cells, endings, strict=True):
        if _NUMBER_FIRST.search(cell) or (ending and int(ending[2]) in _LIKELY_COPIES and names[ending[1]] == 1):
            raise _looks_like_copies(row, cell)


def _looks_like_copies(row: Row, cell: str) -> OptionError:
    cause = (
        f"{quote(cell)} looks like a number of copies: put that in a column headed 'copies', "
        "or if it is part of a name, write it like #2"
    )
    return deck_error(row.line, "times", cause, value=shorten(cell))


def _choose(row: Row, field: str, columns: list[int], numeric: Sequence[int]) -> int:
    columns = [column for column in columns if column in numeric] or columns
    columns = [column for column in columns if words.is_bare(row.cell(column))] or columns
    if len(columns) > 1:
        raise deck_error(row.line, "column_twice", f"more than one column is headed {field}", column=field)
    return columns[0]
