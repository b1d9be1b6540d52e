"""`dragontable backup`."""

from pathlib import Path
from typing import Annotated

import typer

from dragontable.cli.hosting import DatabaseOption, DataOption, data_folder


def command(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Copy every game into one file. The server may be running."""
    from dragontable.storage.backup import back_up

    tables = back_up(data_folder(data), database, file, replace)
    print(f"Backed up {tables:,} {'table' if tables == 1 else 'tables'} to {file}")
