"""`dragontable train`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from dragontable.core.bots import require_numba
from dragontable.core.errors import DragontableError
from dragontable.core.folders import check_writable
from dragontable.gamekit.flags import Jobs, Scheduler
from dragontable.gamekit.training import Weights
from dragontable.games.registry import PARTS, find_rules, parts_of

_USUAL = next(name for name, parts in PARTS.items() if parts.is_trained_by_default)


def command(
    game: Annotated[str, typer.Argument(help="Whose bots to train.")] = _USUAL,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the weights.")] = Path("weights.npz"),
    games: Annotated[
        int | None, typer.Option(min=1, help="Of self-play. As many as the shipped weights had, if not given.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Decides the first weights and the deals.")] = 1,
    start: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on from these weights.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Train a game's bots' networks by self-play."""
    require_numba("training")
    from dragontable.workers.selection import open_executor

    rules = find_rules(game)
    trainer = parts_of(rules).trainer()
    if trainer is None:
        raise DragontableError(f"the bots of {rules.title} have nothing to learn")
    out, games = out.expanduser(), games or trainer.games
    _check_target(out, force)
    first = trainer.load(start.expanduser()) if start else None
    latest = None
    try:
        with open_executor(jobs, scheduler) as executor, Progress(console=Console(stderr=True)) as bar:
            task = bar.add_task("Self-play", total=games)
            for latest in trainer.train(games, seed, executor.map, first):
                bar.update(task, completed=latest.games, description=f"Self-play, error {latest.error:.4f}")
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        # Also after Ctrl-C or a lost cluster, so that --start can go on from there.
        if latest:
            _save(latest.networks, out)
            print(f"Wrote {out} after {latest.games:,} games.")


def _check_target(out: Path, force: bool) -> None:
    """Refuse now what would otherwise fail after the whole run."""
    try:
        if out.is_dir():
            raise DragontableError(f"{out} is a folder: give a file's name")
        if out.exists() and not force:
            raise DragontableError(f"{out} exists: give another --out, or --force to replace it")
        check_writable(out.parent)
    except OSError as error:
        raise DragontableError(f"can't write {out}: {error.strerror}") from error


def _save(networks: Weights, out: Path) -> None:
    try:
        networks.save(out)
    except OSError as error:
        raise DragontableError(f"can't write {out}: {error.strerror}") from error
