"""`dragontable arena`."""

from typing import Annotated, Any

import typer

from dragontable.cli import contest


@contest.with_shared_flags
def command(
    game: contest.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="One for each seat: a name, or module:Class.")],
    games: Annotated[int | None, typer.Option(help="How many games to play. About 100 if not given.")] = None,
    **flags: Any,
) -> None:
    """Play bots against each other, each deal from every seat, and report how often each wins."""
    contest.hold(game, bots, games, None, **flags)
