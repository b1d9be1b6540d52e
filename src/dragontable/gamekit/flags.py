"""The flags that say where a command's games are played. `workers.selection.open_executor` takes both."""

from typing import Annotated

import typer

Jobs = Annotated[int | None, typer.Option(help="Games to play at once. All cores if not given.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]
