"""What the commands that use the data folder share."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option("--data", envvar="DRAGONTABLE_DATA", help="The data folder. By default, your user's.", metavar="DIR"),
]


def data_folder(chosen: Path | None) -> Path:
    from dragontable.storage.folder import default_folder

    return chosen.expanduser() if chosen else default_folder()
