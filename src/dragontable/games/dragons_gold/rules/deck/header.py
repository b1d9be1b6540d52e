"""A deck's header: which column holds what."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dragontable.core.errors import OptionError
from dragontable.core.text import quote, shorten
from dragontable.games.dragons_gold.rules.deck import words
from dragontable.games.dragons_gold.rules.deck.cells import Row
from dragontable.games.dragons_gold.rules.deck.checks import FIELDS, Entry, deck_error, number_in

_MOST_LIKELY_COPIES = 20
_TIMES = re.compile(r"(?:^|[\s(])(?:[x×*] ?\d{1,2}|\d{1,2} ?(?:[x×枚張]|copies))(?:$|[\s)])")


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
                if _TIMES.search(cell):
                    cause = f"{quote(cell)} looks like a number of copies: put that in a column headed 'copies'"
                    raise deck_error(row.line, "times", cause, value=shorten(cell))
        for column in numeric:
            if self._may_count_copies(column, rows):
                heading = self.row.cells[column] or f"#{column + 1}"
                cause = (
                    f"the column {quote(heading)} holds numbers: head it 'copies' if it counts cards, or else 'notes'"
                )
                raise deck_error(self.row.line, "unknown_column", cause, value=shorten(heading))

    def _may_count_copies(self, column: int, rows: Sequence[Row]) -> bool:
        heading = self.row.cells[column]
        if "copies" in self.columns or words.is_label(heading):
            return False
        counts = [number_in(row.cell(column) or "1") for row in rows]
        known = [
            count for count in counts if count is not None and count.is_integer() and 0 <= count <= _MOST_LIKELY_COPIES
        ]
        if len(known) * 2 <= len(counts) or set(counts) == {1}:
            return False
        if len(set(known)) == len(known) > 2 and (words.is_numbering(heading) or known == sorted(known)):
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
        is_other = words.mentions_total(heading) or words.is_label(heading) or words.is_numbering(heading)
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


def _choose(row: Row, field: str, columns: list[int], numeric: Sequence[int]) -> int:
    columns = [column for column in columns if column in numeric] or columns
    columns = [column for column in columns if words.is_bare(row.cell(column))] or columns
    if len(columns) > 1:
        raise deck_error(row.line, "column_twice", f"more than one column is headed {field}", column=field)
    return columns[0]
