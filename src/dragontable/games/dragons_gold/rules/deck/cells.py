"""Splitting a deck's text into rows of cells."""

import csv
import re
from typing import NamedTuple

from dragontable.core.text import fold, split_lines
from dragontable.games.dragons_gold.rules.deck.checks import deck_error, number_in

SEPARATORS = ",;\t|/、 "
MAX_ROWS = 1_000
"""Empty ones don't count."""
MAX_COLUMNS = 200

# Folded as they are, these would join the number before them: 2² would be 22.
_RAISED_DIGIT = re.compile("[⁰¹²³⁴-⁹]")
_WRITTEN = re.compile(r"[^\s,;|]")
# A spreadsheet's error, such as #DIV/0!, starts with # too, and must not be passed over as a comment.
_COMMENT = re.compile(r"#(\s|#|$)|```")


class Row(NamedTuple):
    """`line` counts from 1. All text is folded."""

    line: int
    text: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        return bool(_COMMENT.match(self.filled[0]))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(text: str) -> tuple[list[Row], str]:
    """The rows that aren't empty, and the separator that finds the most numbers in them."""
    text = fold(_RAISED_DIGIT.sub(r"^\g<0>", text))
    lines = [(number, line) for number, line in enumerate(split_lines(text), 1) if line and _WRITTEN.search(line)]
    if len(lines) > MAX_ROWS:
        cause = f"a deck's file can have at most {MAX_ROWS:,} rows"
        raise deck_error(lines[MAX_ROWS][0], "too_many_rows", cause, most=MAX_ROWS)
    separator = max(SEPARATORS, key=lambda mark: sum(_fit(line, mark) for _, line in lines))
    if separator == " ":
        rows = [Row(number, line, split(line, " ")) for number, line in lines]
    else:
        rows = _read_csv(lines, separator)
    for row in rows:
        if any(row.cells[MAX_COLUMNS:]):
            cause = f"a deck's file can have at most {MAX_COLUMNS} columns"
            raise deck_error(row.line, "too_many_columns", cause, most=MAX_COLUMNS)
    return [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows if row.filled], separator


def split(line: str, separator: str) -> list[str]:
    """One line's cells, as if quotes protected nothing."""
    if separator == "、":
        line, separator = line.replace("、", ","), ","
    return [cell.strip().strip("\"'") for cell in line.split(None if separator == " " else separator, MAX_COLUMNS)]


def _fit(line: str, separator: str) -> int:
    """A lone number counts for nothing, or a title like "Version 2" would speak for spaces."""
    return (0, 0, 4, 9)[min(3, _count_numbers(line, separator))]


def _count_numbers(line: str, separator: str) -> int:
    return sum(number_in(cell) is not None for cell in split(line, separator) if cell)


def _read_csv(lines: list[tuple[int, str]], separator: str) -> list[Row]:
    # Japanese and Chinese keyboards give 、 or a comma for the same key, and one file may have both.
    texts = [line.replace("、", ",") if separator == "、" else line for _, line in lines]
    delimiter = "," if separator == "、" else separator
    reader = csv.reader((text + "\n" for text in texts), delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 0
    try:
        for cells in reader:
            # A cell in quotes may run over several lines, but not over one that holds a dragon.
            pieces = (piece for cell in cells if "\n" in cell for piece in cell.split("\n"))
            if any(_count_numbers(piece, separator) >= 2 for piece in pieces):
                raise csv.Error
            text = " ".join(texts[start : reader.line_num])
            rows.append(Row(lines[start][0], text, [cell.strip().lstrip("'") for cell in cells]))
            start = reader.line_num
    except csv.Error:
        raise deck_error(lines[start][0], "quote", 'a quotation mark (") is opened here and not closed') from None
    return rows
