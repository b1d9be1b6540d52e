"""`dragontable connect`."""

import sys
import traceback
from typing import Annotated

import typer

from dragontable.core.errors import BotError
from dragontable.core.seats import parse_seat


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation link.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A bot's name, or module:Class.")],
    name: Annotated[str | None, typer.Option(help="What the other players see. The bot's name if not given.")] = None,
    seat: Annotated[str | None, typer.Option(metavar="A-F", help="The first open seat if not given.")] = None,
    seed: Annotated[int | None, typer.Option(help="The bot's seed.")] = None,
) -> None:
    """Seat a bot of this machine at a table on any server, and play the game to its end."""
    from dragontable.remote.link import plain, read_link
    from dragontable.remote.visit import visit

    wanted = None if seat is None else parse_seat(seat.strip())
    try:
        state = visit(read_link(link), bot, name=name, seat=wanted, seed=seed, tell=_tell)
    except BotError as error:
        if error.__cause__ and not isinstance(error.__cause__, ImportError):
            traceback.print_exception(error.__cause__)
        raise
    assert state.result
    for player, score in zip(state.table.seats, state.result.scores, strict=True):
        print(
            f"{player.seat.letter}  {score:3}  {plain(player.name or '')}"
            + " wins" * (player.seat in state.result.winners)
        )


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
