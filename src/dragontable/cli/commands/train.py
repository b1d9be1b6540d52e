"""`dragontable train`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from dragontable.core.errors import DragontableError


def command(
    out: Annotated[Path, typer.Option(help="The file to write.")] = Path("weights.npz"),
    games: Annotated[int, typer.Option(min=1, help="Games of self-play, about 50,000 a minute.")] = 2_000_000,
    seed: Annotated[int, typer.Option(min=0, help="Decides the starting weights and the deals.")] = 1,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Train the Dragonheart bots' networks from nothing, by self-play."""
    from rich.console import Console
    from rich.progress import Progress

    from dragontable.bots.dragonheart.training import train

    out = out.expanduser()
    _check_target(out, force)
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("Self-play", total=games)
        for progress in train(games, seed):
            bar.update(task, completed=progress.games)
    try:
        progress.networks.save(out)
    except OSError as error:
        raise DragontableError(f"can't write {out}: {error.strerror}") from error
    print(f"Wrote {out} after {games:,} games.")


def _check_target(out: Path, force: bool) -> None:
    """Refuse now what would otherwise fail after the whole run."""
    try:
        if out.is_dir():
            raise DragontableError(f"{out} is a folder: give a file's name")
        if out.exists() and not force:
            raise DragontableError(f"{out} exists: give another --out, or --force to replace it")
        tempfile.TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise DragontableError(f"can't write {out}: {error.strerror}") from error
