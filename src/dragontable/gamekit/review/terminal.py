"""Headings and tables for a review in the terminal. Names go into `Text`, never into markup."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from dragontable.core.seats import Seat
from dragontable.gamekit.review.report import Mark, Review

SIGNS = {Mark.INACCURACY: ("?!", "cyan"), Mark.MISTAKE: ("?", "yellow"), Mark.BLUNDER: ("??", "bold red")}
"""With the style of each."""


def heading(title: str) -> Text:
    return Text(f"\n{title}", style="bold yellow")


def table(*columns: str) -> Table:
    """A column whose name starts with `>` holds figures."""
    made = [
        Column(name.lstrip(">"), justify="right" if name[:1] == ">" else "left", overflow="fold") for name in columns
    ]
    return Table(*made, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def add_row(table: Table, *cells: object) -> None:
    table.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in cells))


def names(review: Review, seats: Sequence[Seat]) -> str:
    *others, last = (review.seats[seat].name for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last
