"""`dragontable players`."""

from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import SystemRandom
from time import time
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from dragontable.cli.hosting import DatabaseOption, DataOption, data_folder
from dragontable.core.errors import DragontableError
from dragontable.core.text import escape_direction, fold, quote

if TYPE_CHECKING:
    from dragontable.storage.players import PlayerStore
    from dragontable.table.identity import Player

T = TypeVar("T")

Who = Annotated[str, typer.Argument(help="The player's id, or their name in the club.", metavar="PLAYER")]

commands = typer.Typer(help="List, rename and ban the club's players. The server may be running.", no_args_is_help=True)


@commands.command("list")
def list_players(
    part: Annotated[str, typer.Argument(help="List only the names that hold this.", metavar="[TEXT]")] = "",
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the players, oldest first."""
    found = [row for row in _run(data, database, lambda store: store.everyone()) if fold(part) in fold(row.name)]
    if not found:
        print(f"No player's name holds {quote(part)}" if part else "There are no players yet")
        return
    # The name comes last, since its width on the screen isn't known.
    line = "{:<12}  {:<10}  {:<10}  {:>5}  {:<6}  {}"
    print(line.format("ID", "Joined", "Last seen", "Games", "Banned", "Name"))
    for row in found:
        seen, banned = _day(row.used) if row.used else "-", "yes" if row.is_banned else "no"
        print(line.format(row.id, _day(row.created), seen, row.games, banned, escape_direction(row.name)))


@commands.command()
def rename(
    who: Who,
    name: Annotated[str, typer.Argument(help="The new name. It gets a number if it looks like another player's.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Rename a player, at all their tables too."""
    player, renamed = _change(data, database, who, lambda store, player: store.rename(player.id, name, SystemRandom()))
    print(f"Renamed {_shown(player)} to {escape_direction(renamed.name)}")


@commands.command()
def ban(who: Who, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Shut a player out. They leave their unfinished games, which `unban` doesn't undo."""
    player, _ = _change(data, database, who, lambda store, player: store.set_banned(player.id, int(time())))
    print(f"Banned {_shown(player)}")


@commands.command()
def unban(who: Who, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Let a banned player back in, with their devices and history."""
    player, _ = _change(data, database, who, lambda store, player: store.set_banned(player.id, None))
    print(f"{_shown(player)} is not banned now")


@commands.command()
def recover(who: Who, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Give a player a new recovery code. Their last one stops working."""
    from dragontable.players import recovery

    code = recovery.new_code(SystemRandom())
    player, _ = _change(data, database, who, lambda store, player: store.set_recovery(player.id, recovery.digest(code)))
    print(
        f"The recovery code of {_shown(player)} is now\n\n    {code}\n\nThey enter it under Sign in on the home page."
    )


def _change(
    data: Path | None, url: str | None, who: str, change: "Callable[[PlayerStore, Player], Awaitable[T]]"
) -> "tuple[Player, T]":
    async def work(store: "PlayerStore") -> "tuple[Player, T]":
        player = await store.named(who)
        if player is None:
            raise DragontableError(f"no player has the id or name {quote(who)}: see dragontable players list")
        # Names that are only alike, such as Ali and All, have one key, and a slip must not ban the wrong player.
        if who != player.id and fold(who) != fold(player.name):
            raise DragontableError(f"no player is called {quote(who)}: did you mean {_shown(player)}?")
        return player, await change(store, player)

    return _run(data, url, work)


def _run(data: Path | None, url: str | None, work: "Callable[[PlayerStore], Awaitable[T]]") -> T:
    import asyncio

    from dragontable.storage.database import open_beside_server
    from dragontable.storage.engines import Database
    from dragontable.storage.players import PlayerStore
    from dragontable.storage.store import Store

    async def run(database: Database) -> T:
        with closing(Store(database)) as store:
            return await work(PlayerStore(store))

    with open_beside_server(data_folder(data), url) as database:
        return asyncio.run(run(database))


def _shown(player: "Player") -> str:
    return f"{escape_direction(player.name)} ({player.id})"


def _day(wall: int) -> str:
    return datetime.fromtimestamp(wall).astimezone().date().isoformat()
