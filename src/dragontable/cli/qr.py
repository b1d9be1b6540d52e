"""A QR code in the terminal."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

# By whether the module is dark. A terminal's theme recolours the first sixteen colours, but not these.
_COLOURS = ("color(231)", "color(16)")


def show(address: str) -> None:
    """Black on white, whatever the terminal's own colours."""
    # Colour is the content here, so it is kept in a pipe and under NO_COLOR too.
    console = Console(force_terminal=True, color_system="256", no_color=False)
    rows = [list(row) for row in segno.make(address, micro=False).matrix_iter(border=2)]
    if console.options.ascii_only:
        lines = [[("  ", f"on {_COLOURS[dark]}") for dark in row] for row in rows]
    else:
        lines = [
            [("▀", f"{_COLOURS[top]} on {_COLOURS[bottom]}") for top, bottom in zip(upper, lower, strict=True)]
            for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        ]
    for line in lines:
        console.print(Text.assemble(*line), soft_wrap=True)
