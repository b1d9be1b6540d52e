"""`dragontable restore`."""

from pathlib import Path
from typing import Annotated

import typer

from dragontable.cli.hosting import DatabaseOption, DataOption, data_folder, show_progress


def command(
    file: Annotated[Path, typer.Argument(help="A file that `dragontable backup` wrote.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help="Set aside the games that are there.")] = False,
) -> None:
    """Put a backup into the data folder, or into PostgreSQL. The server must be stopped."""
    from dragontable.storage.backup import place_name, restore

    folder = data_folder(data)
    tables, former = restore(file, folder, database, replace, show_progress)
    print(f"Restored {tables:,} {'table' if tables == 1 else 'tables'} to {place_name(folder, database)}")
    if former:
        print(f"The database that was there is now {former}")
