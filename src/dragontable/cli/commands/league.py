"""`dragontable league`."""

from typing import Annotated, Any

import typer

from dragontable.cli import contest
from dragontable.games.registry import find_rules


@contest.with_shared_flags
def command(
    game: contest.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="Two or more: names, or module:Class.")],
    games: Annotated[int | None, typer.Option(help="Games for each line-up. About 100 if not given.")] = None,
    players: Annotated[int | None, typer.Option(help="Seats at a table. The game's usual number if not given.")] = None,
    **flags: Any,
) -> None:
    """Play a round robin between bots, and rate them."""
    contest.hold(game, bots, games, find_rules(game).default_players if players is None else players, **flags)
