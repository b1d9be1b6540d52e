"""Opening a record named on the command line."""

import sys
from pathlib import Path

from dragontable.core.errors import DragontableError, RecordError
from dragontable.core.game import OpenGame
from dragontable.core.record import MAX_RECORD_SIZE
from dragontable.core.text import escape_direction
from dragontable.games.start import open_record


def open_file(name: str) -> OpenGame:
    """The game in a file, or on standard input for `-`. Warnings go to standard error."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            game, warnings = open_record(file.read(MAX_RECORD_SIZE + 1))
    except OSError as error:
        raise DragontableError(f"{name}: {error.strerror}") from None
    except RecordError as error:
        raise DragontableError(f"{name}: {error}") from None
    for warning in warnings:
        print(f"{escape_direction(name)}: warning: {warning}", file=sys.stderr)
    return game
