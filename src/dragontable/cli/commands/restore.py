"""`dragontable restore`."""

from pathlib import Path
from typing import Annotated

import typer

from dragontable.cli.hosting import DataOption, data_folder


def command(
    file: Annotated[Path, typer.Argument(help="A file that `dragontable backup` wrote.")],
    data: DataOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Set aside the games that are there.")] = False,
) -> None:
    """Put a backup into the data folder. The server must be stopped."""
    from dragontable.storage.backup import restore

    folder = data_folder(data)
    tables, former = restore(file, folder, replace)
    print(f"Restored {tables:,} {'table' if tables == 1 else 'tables'} to {folder}")
    if former:
        print(f"The database that was there is now {former}")
