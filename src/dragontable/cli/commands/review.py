"""`dragontable review`."""

from typing import Annotated

import typer

from dragontable.cli.records import open_file
from dragontable.core import wire
from dragontable.core.errors import DragontableError
from dragontable.core.text import escape_direction


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="The whole review as one line of JSON.")] = False,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Accept a record that stops early.")] = False,
) -> None:
    """Show where a game was won and lost, with luck and skill told apart."""
    from rich.console import Console
    from rich.progress import Progress

    from dragontable.review import terminal
    from dragontable.review.analysis import Analysis

    game = open_file(file)
    if game.result is None and not unfinished:
        raise DragontableError(f"{file}: the game is not finished; add --unfinished to review the moves so far")
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=None)
        analysis = Analysis(game)
        for move in analysis.advance():
            progress.update(task, completed=move.number, total=analysis.length)
    if as_json:
        # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
        typer.echo(escape_direction(wire.encode(analysis.review()).decode()).encode())
        return
    console = Console()
    for part in terminal.page(game.rules, analysis.review(), console.options.ascii_only):
        console.print(part)
