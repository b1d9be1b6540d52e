"""What the commands that use the server's database share."""

import sys
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DataOption = Annotated[
    Path | None,
    typer.Option("--data", envvar="DRAGONTABLE_DATA", help="The data folder. By default, your user's.", metavar="DIR"),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="DRAGONTABLE_DATABASE",
        help="Keep the games in PostgreSQL, at postgresql://USER:PASSWORD@HOST/NAME, and not in the data folder.",
        metavar="URL",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("dragontable", appauthor=False)


def show_progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
