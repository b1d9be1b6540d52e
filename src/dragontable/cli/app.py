"""The `dragontable` command."""

import io
import os
import sys
from importlib import metadata
from typing import Annotated

import typer

from dragontable.cli.commands import arena, backup, connect, league, players, replay, restore, review, serve, train
from dragontable.core.errors import DragontableError
from dragontable.core.text import escape_direction
from dragontable.games.registry import GAMES


def build() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")
    titles = " and ".join(rules.title for rules in GAMES.values())
    about = f"{titles}. With no command, serve the table and open it in the browser."
    app.callback(invoke_without_command=True, help=about)(_options)
    for module in (arena, backup, connect, league, replay, restore, review, serve, train):
        app.command(module.__name__.rpartition(".")[2])(module.command)
    app.add_typer(players.commands, name="players")
    return app


def _options(version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False) -> None:
    if version:
        print(metadata.version("dragontable"))
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A player's name must not crash a terminal that can't show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        sys.argv[1:1] = ["serve", "--open"]
    try:
        # Typer expands `*.txt` and `~` on Windows, whose shells don't, only if it reads the arguments itself.
        build()(prog_name="dragontable")
    except DragontableError as error:
        print(f"dragontable: {escape_direction(str(error))}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
